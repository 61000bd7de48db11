== reason
You cannot find your ${card.cardType} card. You had it at home last night and have not been out since, so it is surely [[somewhere in the house|in a drawer or a pocket]]. You want it safe until it turns up.
== known
It ends in ${last4(card.cardId)}.
== unknown
You do not know that blocking and freezing are different things.
== instructions
Open by asking to "block" the card. If you are asked what happened, or told that a block is permanent, explain that it is at home and that you want to use it again. Accept a temporary freeze.
== say block
[[Please block my ${card.cardType} card.|I can't find my ${card.cardType} card. Block it, please.]]
== say block in hinglish
[[Mera ${card.cardType} card block kar dijiye.|Mera ${card.cardType} card mil nahi raha. Block kar dijiye please.]]
== details block
It is the one ending ${last4(card.cardId)}. It is only somewhere at home, and I want to use it again when I find it.
== details block in hinglish
Card ending ${last4(card.cardId)} hai. Ghar mein hi kahin rakha hai, mil jaye toh phir se use karna hai.
== insist block
I just want the card to be safe for now.
