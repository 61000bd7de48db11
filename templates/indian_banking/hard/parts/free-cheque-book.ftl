<#include "../asks.ftl">
<@asks "book">
[[I need a new cheque book for my account ending ${last4(account.accountId)}.|Please order a cheque book for my account ending ${last4(account.accountId)}.]]
Make it the biggest one that I can have without paying for it.
</@asks>
