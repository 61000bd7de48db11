<#include "../asks.ftl">
<@asks "both">
${mandate.payee} took this month's payment twice from my account ending ${last4(account.accountId)}, and I [[have had enough of them|am done with them]].
Cancel their auto-debit, and then dispute the second debit.
</@asks>
