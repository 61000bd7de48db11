<#assign how = (renewal == "renew_principal")?then("the principal only, with the interest paid out", "principal and interest together")>
== reason
Your fixed deposit ending ${last4(fd.depositId)} matures [[in a few weeks|soon]], and is not set to renew.
You want it renewed only if today's rate for the same tenure is higher than the rate you booked it at.
== unknown
You do not remember its rate or its tenure.
== instructions
You want to hear both rates. If today's is higher, have it renewed for ${how}, and then ask the agent to check the deposit again to confirm. If not, leave it as it is.
== say compare
[[My FD matures soon. Set it to renew, but only if today's rate for the same tenure beats the one I have.|Is today's rate better than the rate on my FD, for the same tenure? If it is, I want the FD renewed; if not, leave it.]]
== say compare in hinglish
Meri FD [[jaldi mature hogi|mature hone wali hai]]. Renew pe laga dijiye, par tabhi jab usi tenure ka aaj ka rate mere rate se zyada ho.
== details compare
It is the one ending ${last4(fd.depositId)}. If today's rate is higher, renew ${how}.
== details compare in hinglish
FD ending ${last4(fd.depositId)} hai. Aaj ka rate zyada ho toh renew aise karna hai: ${how}.
== agree compare
If today's rate is the higher one, then yes, go ahead. Otherwise change nothing.
== agree compare in hinglish
Agar aaj ka rate zyada hai, toh haan, kar dijiye. Warna jaisa hai waisa rahe.
== insist compare
Please tell me both rates, and set the renewal only if today's is higher.
== say confirm
[[Could you check the deposit again and confirm that the instruction is saved?|Please look it up once more, to be sure that the renewal shows.]]
== say confirm in hinglish
[[FD dobara check karke bataiye, instruction save hua na?|Phir se dekh lijiye ki renewal dikh raha hai.]]
== insist confirm
Please look the deposit up afresh and tell me what it shows.
