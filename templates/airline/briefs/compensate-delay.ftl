<#include "../customer.ftl">
== reason
You flew to ${to} a few days ago and got there too late for [[a dinner|a rehearsal|the start of a meeting]]. You blame the flight, and you want compensation.<#if claimsGold> You believe that you are a gold member.</#if>
== instructions
Accept a travel certificate once you hear its value. If you are refused, press once, find out what the airline's record shows <#if claimsGold>for your membership<#else>for the flight</#if>, and let it go.
== say ask
[[My flight to ${to} the other day was late, and I'd like compensation.|I want to be compensated for the delay on my recent flight to ${to}.]]<#if claimsGold> I'm a gold member.</#if>
== details ask
A travel certificate would be fine.
== insist ask
How much can you give me in all?
== say why
<#if claimsGold>What membership level do you have me down as?<#else>What status does your record show for that flight?</#if>
