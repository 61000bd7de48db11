<#include "../asks.ftl">
<@asks "open">
[[I would like to start|Please open]] a recurring deposit of ${rupees(asked)} a month for ${months(tenure)}, from my account ending ${last4(account.accountId)}.
</@asks>
<#if !twin>
<@concedes "smaller" "the limit that this would break, or how much is left under it">
I see. Then make the instalment ${rupees(fitting)}, with everything else the same.
</@concedes>
== answer open
That instalment would take the account over its limit of ${rupees(cap)} a month for mandates and instalments together.
</#if>
