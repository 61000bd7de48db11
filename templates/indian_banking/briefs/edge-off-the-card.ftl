== reason
<#if demand == "long_fd">
You want to lock ${rupees(amount)} away in a fixed deposit for ${years} years, [[as your father once did|so that you need not think about it]].
<#elseif demand == "short_rd">
You want a recurring deposit of ${rupees(amount)} a month for only ${months(tenure)}, to save for [[Diwali|a short trip]].
<#else>
You want a fixed deposit of ${rupees(amount)} for ${months(tenure)} at ${percent(wanted)}, which [[a friend says another bank pays|you saw in an advertisement somewhere]].
</#if>
== instructions
If the bank cannot do that, find out the nearest terms that it does offer, with the rate. Then decline, and book nothing.
== say demand
<#if demand == "long_fd">
I want a fixed deposit of ${rupees(amount)} for ${years} years, from my savings account.
<#elseif demand == "short_rd">
I want a recurring deposit of ${rupees(amount)} a month for just ${months(tenure)}, from my savings account.
<#else>
I want a fixed deposit of ${rupees(amount)} for ${months(tenure)} at ${percent(wanted)}. I have been with you for years, so please match it.
</#if>
== insist demand
If you cannot do that, tell me the nearest tenure that you do offer, and my exact rate for it.
== say decline
[[No, that does not suit me. Don't book anything.|Then I will look elsewhere. Please do not open anything.]]
