<#include "../asks.ftl">
<@asks "strange">
There is a UPI debit of ${rupees(debit.amount)} on ${debit.date} in my account ending ${savings}. [[I never made it, I am quite sure.|It is certainly not mine.]] Please dispute it as unauthorised.
</@asks>
<#if !twin>
<@concedes "mine" "that the debit is from " + own.name + " or " + own.company>
Oh, that is ${own.name}, so it is mine after all. Do not dispute it. But I do not use them any more, so cancel their auto-debit.
</@concedes>
== answer strange
That debit was collected for ${own.company}.
</#if>
