<#include "../customer.ftl">
== reason
[[Your back has been bothering you|You have had a small bonus]], and you are thinking of moving your whole ${to} trip up to ${cabin}. You will pay up to ${dollars(limit)} on top of what you have already paid, for all passengers together, and no more.
== instructions
Get the exact extra cost for the whole reservation on the same flights. If it is within your limit, upgrade, and pay with your ${card}. If not, change nothing.
== say ask
I'd like to upgrade my ${to} trip to ${cabin}, but only if the upgrade adds no more than ${dollars(limit)} to what I have already paid, for everyone on the reservation together.
== details ask
The whole reservation, on the same flights, on my ${card}. If it is over my limit, tell me the exact extra cost and change nothing.
== insist ask
How much extra would ${cabin} cost in all? Upgrade only if that is ${dollars(limit)} or less.
