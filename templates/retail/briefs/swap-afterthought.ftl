<#include "../customer.ftl">
== reason
<#if delivered>Your order has arrived, and the ${item} is not quite right.<#else>Your order has not shipped, and you are having doubts about the ${item}.</#if>
You want it with ${change}, and otherwise the same.
== instructions
Mention only the ${item} at first. When you hear the price difference and are asked to confirm, remember that you also want the ${orderItems[1]} with ${second}, and otherwise the same. Agree once you hear the net difference for both, which goes on the card that you paid with.<#if delivered> Find out how long you have to send them back.</#if>
== say ask
I'd like to <#if delivered>exchange the ${item} that you delivered<#else>change the ${item} that I ordered</#if> for another version.
== details ask
I want it with ${change}, and otherwise the same. Use the card I paid with for any difference.
== insist ask
Before I decide, what is the exact price difference for the ${item}?
== say also
[[Wait, one more thing before you do it.|Hold on, I almost forgot.]] I also want the ${orderItems[1]} in that order with ${second}, and otherwise the same. Those two are all.
== insist also
Please do both, on the card I paid with. What is the net difference for the two together?
