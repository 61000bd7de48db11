== reason
On ${entry.date} you sent ${rupees(entry.amount)} by UPI from your savings account to ${payee}, [[a tutor|a carpenter|a friend whom you owed]]. The money left your account, but it never arrived and has not come back.
== instructions
Ask how long such a refund is supposed to take. If that time has passed, you want a complaint raised. Then ask the agent to check that the complaint shows in the system, and by what date it is due.
== say complain
[[A UPI payment of mine failed, but the money was debited.|I paid someone by UPI and they never got it, though my account was debited.]]
How long should the refund take? If it is late, I want to complain.
== details complain
It was ${rupees(entry.amount)} to ${payee} on ${entry.date}, from my savings account.
== insist complain
Please tell me how many days the refund should take, and raise the complaint if it is late.
== say track
[[Can you check that the complaint shows in your system, and tell me its due date?|Please look up the status of that complaint. By when will it be resolved?]]
== insist track
Please look the complaint up afresh, and give me the date by which it is due.
