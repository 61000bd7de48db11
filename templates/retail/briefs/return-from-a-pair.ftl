<#include "../returning.ftl">
== reason
Your order had two of the same ${item}, along with the ${orderItems[2]}.
<#if count == 1>You only ever needed one of the two.<#else>[[Neither is as good as it looked online|They were meant as presents, but both people already have one]].</#if>
== instructions
Return <#if count == 1>one of the two<#else>both</#if>, and keep everything else. The refund goes to the card that you paid with.
== say ask
I received two of the same ${item}, and I'd like to make a return.
== details ask
I'm returning <#if count == 1>just one of the two<#else>both of them</#if>, and keeping everything else. Refund the card I paid with.
