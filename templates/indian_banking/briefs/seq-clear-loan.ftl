<#assign kind = loan.loanType?replace("_", " ")>
== reason
You [[are tired of paying interest|would love to be free of debt]], and you are thinking of paying off your ${kind} today from your savings account.
== unknown
You do not know the loan's rate, what closing it would cost, or your exact balance.
== instructions
First ask what rate you are paying. Then ask for the total needed to close the loan today, and for your balance. If the savings account covers the total, agree to a foreclosure request. If not, leave everything as it is: you will not break a deposit or use another account.
== say terms
[[What interest rate am I paying on my ${kind}?|Can you remind me of the rate on my ${kind}?]]
== say terms in hinglish
[[Mere ${kind} pe kya interest rate lag raha hai?|Zara mere ${kind} ka rate bata dijiye.]]
== insist terms
Please look up my ${kind} and tell me its exact rate.
== say clear
[[I want to close it today from my savings account, but only if the balance covers it.|If my savings account has enough to pay it off today, please put in the foreclosure request. Otherwise leave it.]]
What is the total, and what is my balance?
== say clear in hinglish
Ise aaj savings account se foreclose karna hai, par tabhi jab balance poora pade. Total kitna banta hai, aur mera balance kitna hai?
== agree clear
If the savings balance covers the total, then yes, go ahead. Otherwise change nothing.
== agree clear in hinglish
Agar savings balance se total poora hota hai, toh haan, kar dijiye. Warna jaisa hai waisa rahe.
== insist clear
Please tell me the exact total and my exact savings balance, and ask for foreclosure only if the balance covers it.
