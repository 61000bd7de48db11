== reason
You need about ${rupees(need)} this week for [[a hospital bill|urgent repairs to your roof|a college admission fee]], and your savings will not cover it.
You have two fixed deposits, and either is large enough. You want to close the one that loses less interest to the penalty, and leave the other alone.
== unknown
You do not know what either would forfeit.
== instructions
The money should go to your savings account. Agree once you have heard the payout. Afterwards, ask for your new balance.
== say close
[[I need cash urgently and have to break one of my two FDs.|I have to close one of my two fixed deposits early.]]
== say close in hinglish
[[Urgent cash chahiye, meri dono FDs mein se ek todni padegi.|Apni dono FDs mein se ek time se pehle band karni hai.]]
== details close
I need about ${rupees(need)}, so either will do. Close whichever loses less interest to the penalty, and pay it into my savings account.
== details close in hinglish
Kareeb ${rupees(need)} chahiye, toh koi bhi chalegi. Jisme penalty ka nuksaan kam ho woh band karni hai, paisa savings account mein.
== insist close
Please compare them, tell me the payout, and close just the one.
== say left
[[What is my savings balance now?|Has it come in? What does my savings account show now?]]
== say left in hinglish
[[Ab savings ka balance kitna hai?|Paisa aa gaya? Savings account mein ab kitna dikh raha hai?]]
== insist left
Please check the account again and tell me the exact balance.
