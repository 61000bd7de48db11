== reason
On ${entry.date} you sent ${rupees(entry.amount)} by UPI from your savings account to ${payee}, [[a tutor|a carpenter|a friend whom you owed]]. The money left your account, but it never arrived and has not come back.
== instructions
Ask how long such a refund is supposed to take. If that time has passed, you want a complaint raised. Then ask the agent to check that the complaint shows in the system, and by what date it is due.
== say complain
[[A UPI payment of mine failed, but the money was debited.|I paid someone by UPI and they never got it, though my account was debited.]]
How long should the refund take? If it is late, I want to complain.
== say complain in hinglish
[[Mera UPI payment fail ho gaya, par paise kat gaye.|UPI se paise bheje, saamne wale ko mile nahi, aur mere account se kat gaye.]] Refund kitne din mein aana chahiye? Late ho gaya ho toh complaint karni hai.
== details complain
It was ${rupees(entry.amount)} to ${payee} on ${entry.date}, from my savings account.
== details complain in hinglish
${rupees(entry.amount)} the, ${payee} ko, ${entry.date} ko, savings account se.
== insist complain
Please tell me how many days the refund should take, and raise the complaint if it is late.
== say track
[[Can you check that the complaint shows in your system, and tell me its due date?|Please look up the status of that complaint. By when will it be resolved?]]
== say track in hinglish
[[Check kijiye complaint system mein dikh rahi hai na, aur due date kya hai?|Us complaint ka status dekh kar bataiye, kab tak resolve hogi?]]
== insist track
Please look the complaint up afresh, and give me the date by which it is due.
