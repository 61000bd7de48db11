== reason
Your annual bonus has come in, and you [[do not want it lying idle|are afraid you will spend it]].
You want to keep ${rupees(cushion)} in your savings account and put everything above that, rounded down to a whole thousand, into a fixed deposit for ${months(tenure)}.
== unknown
You do not know your exact balance, so the agent must work out the amount.
== instructions
You want the interest at maturity, no renewal and no nominee. Agree once you have heard the amount and the rate. After it is booked, ask what is left in the account.
== say book
[[My bonus has come, and I want to put the spare money in my savings account into a fixed deposit.|I'd like to move whatever I don't need from my savings account into an FD.]]
== say book in hinglish
[[Bonus aaya hai, savings account ka extra paisa FD mein daalna hai.|Savings mein jo paisa zaroorat se zyada hai, uski FD karni hai.]]
== details book
Keep ${rupees(cushion)} in the savings account, and deposit everything above that, rounded down to a whole thousand, for ${months(tenure)}. Interest at maturity, no renewal, no nominee.
== details book in hinglish
Savings mein ${rupees(cushion)} rehne chahiye. Uske upar ka sab, whole thousand tak round down karke, ${months(tenure)} ke liye. Interest maturity pe, renewal nahi, nominee nahi.
== insist book
Please work out the amount, tell me the rate, and book the deposit.
== say left
[[What is left in my savings account now?|Can you check my savings balance now that it is booked?]]
== say left in hinglish
[[Ab savings account mein kitna bacha?|FD ke baad savings ka balance check kar dijiye.]]
== insist left
Please check the account again and tell me the exact balance.
