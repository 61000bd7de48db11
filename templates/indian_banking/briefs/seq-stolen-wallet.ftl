== reason
Your wallet was stolen [[on a bus|at the railway station|in a crowded market]] a couple of days ago, with your debit card in it, and you [[have only now noticed that the card is gone|were too shaken to report it]].
You fear that the thief has used it.
== known
The card ends in ${last4(card.cardId)}. You last used it on ${lastUse.date} at ${shop}, for ${rupees(lastUse.amount)}. Any use of the card after that is not yours. Your UPI payments are all your own.
== instructions
First get the card blocked. Then have the agent look for any use by the thief and dispute it. Last, ask for a replacement card. Agree to each step when it is put to you.
== say block
[[My wallet has been stolen with my debit card in it. Please block the card.|Someone stole my debit card. I need it blocked right away.]]
== say block in hinglish
[[Mera wallet chori ho gaya, usme debit card tha. Card block kar dijiye.|Kisi ne mera debit card chura liya. Turant block karna hai.]]
== insist block
Please block my stolen debit card, the one ending ${last4(card.cardId)}.
== say dispute
[[Now please check whether the thief used it, and dispute anything that isn't mine.|Has the card been used since? If so, I want to dispute it.]]
I last used it on ${lastUse.date} at ${shop}, for ${rupees(lastUse.amount)}. No card payment after that is mine.
== say dispute in hinglish
Ab dekhiye chor ne card use toh nahi kiya; kiya ho toh dispute karna hai. Maine aakhri baar ${lastUse.date} ko ${shop} pe ${rupees(lastUse.amount)} diye the. Uske baad ka koi card payment mera nahi hai.
== insist dispute
Please find any card payment after ${lastUse.date}, tell me the amount, and dispute it.
== say replace
[[I also need a replacement card.|And please send me a new card.]]
== say replace in hinglish
[[Replacement card bhi chahiye.|Aur naya card bhi bhej dijiye.]]
== insist replace
Please put in the request for a replacement debit card.
