<#include "../asks.ftl">
<@asks "renew">
My fixed deposits ending ${deposits?map(one -> last4(one.depositId))?join(", ")} all mature next month.
[[Set to renew, with principal and interest, each one|Please renew both principal and interest on each one]] that would get a renewal bonus of at least ${percent(wanted)}. Leave any other as it is.
</@asks>
