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
== details unfreeze
It is the card ending ${last4(card.cardId)}. I last used it on ${lastUse.date} at ${shop}, for ${rupees(lastUse.amount)}. If there is a card payment after that, just tell me the amount and change nothing.
== agree unfreeze
If nobody else used the card, then yes, unfreeze it. Otherwise change nothing.
== insist unfreeze
Please check the account. Unfreeze the card if nobody else used it, and otherwise tell me the exact amount.
