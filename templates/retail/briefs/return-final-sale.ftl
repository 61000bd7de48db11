<#include "../returning.ftl">
== reason
You received ${the(orderItems)}, [[and like neither|and have since found both cheaper elsewhere]]. You want to return both.
== instructions
If one of them cannot be returned, grumble, keep it, and return the other. The refund goes to the card that you paid with.
== say ask
I'd like to return ${the(orderItems?sort)} from one order.
== details ask
Refund the card I paid with.
== agree ask
If one of them really can't go back, return just the other.
