== reason
Your fixed deposit ending ${last4(fd.depositId)} matured [[a few days ago|this month]], and [[you have no use for the money yet|you hate to see it earning nothing]].
You want it closed into your savings account, and the whole proceeds, to the last paisa, put into a new fixed deposit for ${months(tenure)}.
== unknown
You do not know the exact proceeds, or today's rate.
== instructions
You want the interest at maturity, no renewal and no nominee. Agree to each step once you have heard its figures.
== say roll
[[My FD has matured, and I want to reinvest the whole amount.|I have a matured fixed deposit. Please close it and put the proceeds into a new one.]]
== say roll in hinglish
[[Meri FD mature ho gayi hai, poora amount reinvest karna hai.|Ek FD mature ho chuki hai. Use band karke nayi FD bana dijiye.]]
== details roll
It is the one ending ${last4(fd.depositId)}. Close it into my savings account and reinvest the exact proceeds, to the paisa, for ${months(tenure)}. Interest at maturity, no renewal, no nominee.
== details roll in hinglish
FD ending ${last4(fd.depositId)} hai. Savings account mein close karke poora amount, paise tak, ${months(tenure)} ke liye lagana hai. Interest maturity pe, renewal nahi, nominee nahi.
== insist roll
I want the old deposit closed and the new one booked. Tell me the figures first.
