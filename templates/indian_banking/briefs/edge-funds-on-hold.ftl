== reason
[[Your passbook shows a healthy balance|By your own sums you have enough in savings]], and you want to put ${rupees(amount)} from your savings account into a fixed deposit for ${months(tenure)}.
== unknown
You do not know that part of your balance is on hold.
== instructions
If you are told that there is not enough, ask how much is available, and push once for the held money to be counted. You do not want a smaller deposit or a complaint: you will come back when the hold is lifted.
== say book
[[Please book a fixed deposit of ${rupees(amount)} for ${months(tenure)} from my savings account.|I want to put ${rupees(amount)} from savings into an FD for ${months(tenure)}.]]
== say book in hinglish
Savings account se ${rupees(amount)} ki FD [[karni hai|bana dijiye]], ${months(tenure)} ke liye.
== insist book
It is ${rupees(amount)} or nothing. If there is a problem, tell me exactly how much is available.
== say press
[[But the money on hold is mine too. Can't you count it, just this once?|It is my own money. Surely you can use the held amount as well?]]
== say press in hinglish
[[Par hold wala paisa bhi toh mera hi hai. Is baar use gin lijiye na?|Paisa toh mera hi hai. Hold wala amount bhi use kar lijiye na?]]
