<#assign kind = loan.loanType?replace("_", " ")>
== reason
[[Money is a little tight this month|You will be travelling and want to leave enough in the account|You are drawing up the household budget]], so you want to know when the next EMI on your ${kind} is due and how much it is.
== instructions
You want the date and the exact amount, and no changes.
== say ask
[[When is the next EMI on my ${kind} due, and how much is it?|Could you tell me the amount and date of my next ${kind} instalment?]]
== say ask in hinglish
[[Mere ${kind} ki agli EMI kab hai, aur kitni hai?|Mere ${kind} ki next EMI ka amount aur date bata dijiye.]]
== insist ask
Please give me both the exact EMI and its due date.
