<#include "../customer.ftl">
== reason
[[Your back has been bothering you|You have had a small bonus]], and you are thinking of moving your whole ${to} trip up to ${cabin}. It is worth ${dollars(limit)} to you in all, and no more.
== instructions
Get the exact cost for the whole reservation on the same flights. If it is within your limit, upgrade, and pay with your ${card}. If not, change nothing.
== say ask
I'd like to upgrade my ${to} trip to ${cabin}, but only if it costs no more than ${dollars(limit)} in all.
== details ask
The whole reservation, on the same flights, on my ${card}. If it is over my limit, tell me the exact cost and change nothing.
== insist ask
What exactly would ${cabin} cost me in all? Upgrade only if it is ${dollars(limit)} or less.
