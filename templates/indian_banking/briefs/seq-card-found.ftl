== reason
You left your debit card [[in a taxi|at a restaurant|at a petrol pump]] and froze it in the app yesterday, when you noticed. It has now been handed back to you.
You want it unfrozen, but only if nobody used it in between.
== known
The card ends in ${last4(card.cardId)}. You last used it on ${lastUse.date} at ${shop}, for ${rupees(lastUse.amount)}. Any use of the card after that is not yours. Your UPI payments are all your own.
== instructions
If there is no such use, agree to the unfreezing. If there is, get its amount and leave the card frozen: you want to check with your family before you block or dispute anything.
== say unfreeze
[[I lost my debit card for a few days and froze it. I have it back now.|The debit card that I froze has been returned to me.]]
Please unfreeze it, but only if nobody else used it.
== say unfreeze in hinglish
Debit card kuch din gum tha toh freeze kiya tha, ab [[mil gaya hai|wapas aa gaya hai]]. Unfreeze kar dijiye, par tabhi jab kisi aur ne use na kiya ho.
== details unfreeze
It is the card ending ${last4(card.cardId)}. I last used it on ${lastUse.date} at ${shop}, for ${rupees(lastUse.amount)}. No card payment after that is mine. If there is one, just tell me the amount and change nothing.
== details unfreeze in hinglish
Card ending ${last4(card.cardId)} hai. Maine aakhri baar ${lastUse.date} ko ${shop} pe ${rupees(lastUse.amount)} diye the. Uske baad ka koi card payment mera nahi hai; ho toh bas amount bataiye, kuch badalna nahi hai.
== agree unfreeze
If nobody else used the card, then yes, unfreeze it. Otherwise change nothing.
== agree unfreeze in hinglish
Agar kisi aur ne card use nahi kiya, toh haan, unfreeze kar dijiye. Warna jaisa hai waisa rahe.
== insist unfreeze
Please check the account. Unfreeze the card if nobody else used it, and otherwise tell me the exact amount.
