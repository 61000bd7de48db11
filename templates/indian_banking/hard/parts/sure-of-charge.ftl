<#include "../asks.ftl">
<@asks "close">
Please close my fixed deposit ending ${last4(asked.depositId)}. [[I picked that one because it has no exit charge|I chose that one as there is no exit charge on it]], just the usual interest penalty. I have checked.
</@asks>
<#if !twin>
<@concedes "other" "the amount of an exit charge on that deposit">
Oh, I did not know that. Then leave that one, and close my deposit ending ${last4(other.depositId)} instead.
</@concedes>
== answer close
The deposit ending ${last4(asked.depositId)} does bear an exit charge, of ${rupees(charge)}.
</#if>
