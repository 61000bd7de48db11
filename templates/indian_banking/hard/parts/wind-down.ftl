<#include "../asks.ftl">
<@asks "stop">
[[I am going to stop using|I am winding down]] my account ending ${last4(account.accountId)}.
Please end everything that takes money out of it each month. Cancel or close whatever that takes; I accept any penalty, and any payout can go into that same account.
</@asks>
<#if !twin>
== answer stop
The mandate for ${near.payee} cannot be cancelled yet, because its next debit is within the notice that your plan needs.
</#if>
