<#include "../customer.ftl">
== reason
You ordered the ${item} for [[your partner|your daughter|a friend]], who turns out to want it with ${change} and otherwise the same. No other version will do.
== instructions
If that version is in stock, switch to it, with any difference on the card that you paid with. If it is not, cancel the order, which you then no longer need.
== say ask
I'd like a different version of the ${item} that I ordered, if you have it.
== details ask
I want it with ${change}, and otherwise the same, with any difference on the card I paid with. If that exact one is out of stock, I no longer need the order, so cancel it.
== insist ask
Switch it if that version is in stock, and otherwise cancel the order. What is the exact amount?
== agree ask
If my version is out of stock, go ahead and cancel the order.
