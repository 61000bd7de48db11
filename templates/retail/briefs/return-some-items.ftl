<#include "../returning.ftl">
<#assign unwanted = the(orderItems[0..<count])>
== reason
You received ${the(orderItems)}. You are [[disappointed with|not going to use]] ${unwanted}, and happy with the rest.
== instructions
Return only ${unwanted}, with the refund to the card that you paid with.
== say ask
[[I'd like to return part of an order.|I need to send something back.]]
== details ask
I'm returning ${unwanted}, and keeping the rest. Refund the card I paid with.
