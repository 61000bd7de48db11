<#include "../customer.ftl">
== reason
You paid for ${the(orderItems)} by card, and then remembered the gift card that [[your aunt|your team at work]] gave you. It is saved on your account.
== unknown
You do not know how much is on the gift card.
== instructions
Have the order moved to the gift card if that covers all of it. If not, find out the exact balance and leave the order as it is.
== say ask
I'd like to pay for an order with my gift card instead, if there is enough on it.
== details ask
If the gift card doesn't cover all of it, just tell me the balance and change nothing.
== insist ask
What is the order's total, and what exactly is on the gift card? Switch only if it covers the order.
