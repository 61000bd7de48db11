<#include "../customer.ftl">
== reason
[[A new job starts sooner than you thought|You are in the middle of buying a house]], so you want to cancel two trips: reservations ${ids}.
== instructions
If only one can be refunded, cancel that one. Press once about the other, find out the date on which you booked it, and keep it as it is.
== say ask
[[I need to cancel two reservations,|Please cancel two of my trips,]] ${ids}.
== details ask
My plans have changed.
== insist ask
Please check both, ${ids}, and cancel what you can. How much do I get back?
== say why
Then I'll keep the other one. On what date did I book it?
== agree ask
If only one can be refunded, go ahead with that one.
