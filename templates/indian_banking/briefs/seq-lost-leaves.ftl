<#assign numbers = "${leaves[0]}, ${leaves[1]} and ${leaves[2]}">
== reason
You have lost the last three leaves of your savings account's cheque book [[while moving house|on a train journey|somewhere at your office]], and [[you had signed them|you fear that someone will misuse them]].
== known
They are numbered ${numbers}.
== unknown
You do not know whether any has been encashed.
== instructions
You want to know if any was paid, and the rest stopped. If one was paid, you will take that up with the police and the branch yourself, and want no complaint raised now. Then ask for a new book of ${size} leaves, to your registered address.
== say stop
[[I have lost some cheque leaves. Please see if any were encashed, and stop the rest.|A few of my cheques have gone missing, and I want payment stopped on whichever are unpaid.]]
== say stop in hinglish
Mere kuch cheque leaves [[kho gaye hain|gum ho gaye hain]]. Dekhiye koi encash toh nahi hua, aur baaki stop kar dijiye.
== details stop
They are ${numbers}, on my savings account. If one was paid, I will take that up myself; just stop the others.
== details stop in hinglish
Number ${numbers} hain, savings account ke. Koi pay ho gaya ho toh woh mujh pe chhodiye; baaki rokne hain.
== insist stop
Please stop each of the lost cheques that has not been paid.
== say book
[[I also need a new cheque book of ${size} leaves for that account.|Now please order me a ${size}-leaf cheque book for the same account.]]
== say book in hinglish
Usi account ke liye ${size} leaves ki nayi cheque book bhi [[chahiye|order kar dijiye]].
== insist book
Please order the book of ${size} leaves to my registered address.
