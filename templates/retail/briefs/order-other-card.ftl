<#include "../customer.ftl">
== reason
You paid for ${the(orderItems)} with the wrong card. It should have been your ${otherCard}, which [[earns cash back this month|is the one for household things]] and is saved on your account.
== instructions
Have the payment moved to that card, and change nothing else.
== say ask
[[I used the wrong card for an order.|Can you move an order's payment to another card?]]
== details ask
It should be on my ${otherCard}, which is saved on my account.
== insist ask
Please move it to my ${otherCard}. How much will be charged?
