<#assign orderComesLater = true>
<#include "../customer.ftl">
== reason
You have just moved to ${address}, [[to be nearer to work|for more space|to be closer to family]]. Your account still has the old address, and so does an order that has not shipped.
== instructions
First have your account's address changed. Only when that is done, remember the order and have it sent to the new address too. Leave any other order alone.
== say ask
[[I've moved, and I need to update the address on my account.|Please change my account's address. I have just moved.]]
== details ask
The new address for my account is ${address}.
== insist ask
Please read the new address back to me, and then put it on my account.
== say order
Oh, and please send ${order} to the new address too. Just that one.
== insist order
Please check ${order}, read me the address that it will go to, and change it.
