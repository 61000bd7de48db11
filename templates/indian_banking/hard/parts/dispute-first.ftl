<#include "../asks.ftl">
<@asks "both">
${mandate.payee} took this month's payment twice from my account ending ${last4(account.accountId)}, and I [[have had enough of them|am done with them]].
I want their auto-debit cancelled, and the second debit disputed too.
</@asks>
