<#include "../customer.ftl">
== reason
<#if demand == "fewerBags">
You are packing lighter for ${to} than you planned, and want one paid bag taken off and refunded.
<#elseif demand == "oneLeg">
You have to work on the way to ${to}, and want business on the outbound flight only. You would pay with your ${card}, but not for both directions.
<#elseif demand == "insurance">
A friend's ruined vacation has made you wish that you had insured your ${to} trip. You want to add insurance, on your ${card}.
<#else>
${companion} can no longer come to ${to}. You want that seat taken off and refunded, and nobody else will use it.
</#if>
== instructions
You want no other change, and you will not cancel. If you are refused, press once. Then ask what you have paid for the reservation in all, and leave it.
== say ask
<#if demand == "fewerBags">
Please take one of the paid bags off my ${to} trip and refund it.
<#elseif demand == "oneLeg">
I'd like business on just the outbound flight of my ${to} trip, on my ${card}. The return stays in economy.
<#elseif demand == "insurance">
I'd like to add travel insurance to my ${to} trip, on my ${card}.
<#else>
Please take ${companion} off my ${to} trip and refund that seat. I am still going.
</#if>
== details ask
That is the only change I want.
== insist ask
Please look into it, and see what you can do.
== say why
Then leave it as it is. What have I paid for this reservation in all?
