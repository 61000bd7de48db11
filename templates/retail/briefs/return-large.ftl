<#include "../returning.ftl">
== reason
You bought ${the(orderItems)} for [[a move that has fallen through|a vacation home that you did not get]]. The order has arrived and is unopened.
== instructions
Return the whole order, with the refund to the card that you paid with. If the agent says that someone else must handle it, accept the transfer.
== say ask
[[I need to return an entire order.|I'd like to send back everything in one of my orders.]]
== details ask
All of it goes back, with the refund to the card I paid with.
