<#include "../customer.ftl">
== reason
You ordered ${the(orderItems)}, but will be [[looking after a relative|on a work assignment]] in another state for the next month. You want the order sent there: ${address}.
== instructions
Only this order's address should change. If you are refused, press once, find out the largest order that can be sent to another state, and leave the order as it is. You will not cancel it.
== say ask
[[I need an order sent to a different address.|Can you change where an order is going?]]
== details ask
Send it to ${address}. Only this order; my account's address stays.
== insist ask
Please look at the order, read the new address back to me, and change it.
== say why
Then leave it as it is. What is the most an order can be worth and still go to another state?
