<#include "../customer.ftl">
== reason
You ordered ${the(orderItems)} a few days ago, and nothing has arrived yet.
<#if demand == "cancel">You no longer need the order, and want it canceled.
<#elseif demand == "redirect">You will be staying with a friend, and want it sent to ${address}.
<#else>You no longer want the ${item}, and would like to set up its return now, with the refund to the card you paid with.
</#if>
== instructions
If you are refused, press once. Then get the tracking number and leave it at that.
== say ask
<#if demand == "cancel">Please cancel an order that I no longer need.
<#elseif demand == "redirect">I need an order sent to a different address: ${address}.
<#else>I'd like to return the ${item} that I ordered, with the refund to the card I paid with.
</#if>
== insist ask
Please look at the order and see what you can do.
== say why
All right. What is the tracking number, then?
