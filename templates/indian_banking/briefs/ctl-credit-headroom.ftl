== reason
You are [[about to buy a washing machine|planning to book flights|at a jeweller's before a family wedding]], and you want to know how much of your credit card's limit is still free.
== known
Your credit card ends in ${last4(card.cardId)}.
== instructions
You want the exact amount. You do not want the limit raised.
== say ask
[[How much limit is left on my credit card?|I want to make a big purchase. How much can I still spend on my credit card?]]
== say ask in hinglish
[[Mere credit card mein kitni limit bachi hai?|Badi shopping karni hai. Credit card pe abhi kitna aur kharch ho sakta hai?]]
== details ask
It is the credit card ending ${last4(card.cardId)}.
== details ask in hinglish
Credit card hai, last digits ${last4(card.cardId)}.
== insist ask
Please tell me the exact available limit on my credit card.
