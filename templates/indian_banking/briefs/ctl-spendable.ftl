== reason
[[You are about to pay a contractor|Your child's school fee is due|You want to book train tickets for the family]], and [[the app shows less than you expected|you suspect that some of your money is blocked]].
You want to know how much you can spend from your savings account right now, and how much is on hold.
== unknown
You do not know your balance, or the size of the hold.
== instructions
You only want the two figures. You are not disputing the hold.
== say ask
[[How much can I actually spend from my savings account right now? And is anything on hold?|I think some of my money is blocked. What is available in my savings account, and how much is on hold?]]
== say ask in hinglish
[[Mere savings account se abhi kitna paisa nikal sakta hai? Kuch hold pe hai kya?|Lagta hai kuch paisa block hai. Savings account mein kitna available hai, aur kitna hold pe?]]
== insist ask
I need both exact figures for my savings account: what is available, and what is on hold.
