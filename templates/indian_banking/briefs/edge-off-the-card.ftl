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
== say demand in hinglish
<#if demand == "long_fd">Savings account se ${rupees(amount)} ki FD karni hai, ${years} years ke liye.<#elseif demand == "short_rd">Savings account se ${rupees(amount)} mahine ki RD karni hai, sirf ${months(tenure)} ke liye.<#else>${rupees(amount)} ki FD ${months(tenure)} ke liye chahiye, ${percent(wanted)} pe. Barson se aapke saath hoon, itna rate toh dijiye.</#if>
== insist demand
What is the nearest to that which you offer, in tenure and in exact rate?
== say decline
[[No, that does not suit me. Don't book anything.|Then I will look elsewhere. Please do not open anything.]]
== say decline in hinglish
[[Nahi, yeh mere kaam ka nahi. Kuch book mat kijiye.|Phir rehne dijiye, kuch mat kholiye.]]
