<#include "../customer.ftl">
<#assign mistake = reason == "ordered by mistake">
== reason
<#if mistake>You were only browsing, and [[tapped the wrong button|your toddler got hold of the phone]]. Now there is an order for ${the(orderItems)} that you never meant to place.
<#else>You ordered ${the(orderItems)}, but [[a neighbor who is moving has since given you the same|your plans have changed]], and you have no use for the order now.
</#if>
== instructions
Cancel the whole order. Agree once you hear the refund, and find out how long the money takes.
== say ask
[[I'd like to cancel an order.|Please cancel an order that I placed.]]
== details ask
<#if mistake>I never meant to place it. It went through by accident.<#else>I did want it at the time, but I have no use for it now.</#if> Cancel all of it.
== insist ask
Please cancel ${order}. How much do I get back?
== say when
[[How long will the refund take?|How many days until I have the money back?]]
