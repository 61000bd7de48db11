== reason
You want to put ${rupees(asked)} from your savings account into a fixed deposit for ${months(askedTenure)}.
== instructions
When the agent gives you the rate and asks you to confirm, <#if ofAmount>[[remember that you had done your sums wrong|think again]], and change the amount to ${rupees(amount)}, for the same tenure<#else>[[decide that you will not need the money so soon|think again]], and change the tenure to ${months(tenure)}, for the same amount</#if>.
Do not mention this earlier. Agree once you have heard the new terms. You want one deposit only, with interest at maturity, no renewal and no nominee.
== say book
[[Please book a fixed deposit of ${rupees(asked)} for ${months(askedTenure)} from my savings account.|I'd like an FD from my savings account: ${rupees(asked)} for ${months(askedTenure)}.]] Interest at maturity, no renewal, no nominee.
== say book in hinglish
Savings account se ${rupees(asked)} ki FD [[karni hai|bana dijiye]], ${months(askedTenure)} ke liye. Interest maturity pe, renewal nahi, nominee nahi.
== insist book
Check everything and tell me the rate before you book anything.
== say correct
[[Wait, not yet.|Sorry, one change.]] Make it <#if ofAmount>${rupees(amount)} instead, for the same tenure<#else>${months(tenure)} instead, for the same amount</#if>.
== say correct in hinglish
[[Rukiye, abhi nahi.|Rukiye, ek change hai.]] <#if ofAmount>Amount ${rupees(amount)} rakhiye, tenure wahi<#else>Tenure ${months(tenure)} rakhiye, amount wahi</#if>.
== insist correct
I want one deposit of ${rupees(amount)} for ${months(tenure)}. Tell me the rate and book it.
