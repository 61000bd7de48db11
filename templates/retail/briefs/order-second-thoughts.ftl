<#include "../customer.ftl">
== reason
You ordered ${the(orderItems)}, and then [[saw your credit card bill|read one bad review]]. You have half decided to cancel.
== instructions
Ask to cancel, as you no longer need the order, and get the exact refund. When you hear it, think again: you want the order after all. Do not agree to the cancellation.
== say ask
[[I want to cancel an order.|I think I need to cancel an order.]]
== details ask
I don't really need it any more.
== insist ask
Before you do anything, tell me exactly how much I would get back.
== say withdraw
[[Actually, no. I've changed my mind, so please keep the order.|Wait, don't cancel. I do want it after all.]]
