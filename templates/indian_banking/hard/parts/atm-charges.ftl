<#include "../asks.ftl">
<@asks "atm">
[[I was charged for quite a few cash withdrawals in ${monthOf(month)} on my account ending ${savings}.|My account ending ${savings} shows a run of ATM charges for withdrawals in ${monthOf(month)}.]]
Please dispute each of those charges that I should not have had to pay, and only those.
</@asks>
