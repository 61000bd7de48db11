== reason
<#if blocked>
You reported your ${card.cardType} card lost a few days ago and had it blocked. Today you found it [[under the car seat|in an old handbag|inside a book]], and you want it working again.
<#else>
Your ${card.cardType} card was refused [[at a restaurant|at a petrol pump]] yesterday, and you want it working again. You have not looked at its expiry date.
</#if>
== known
It ends in ${last4(card.cardId)}.
== instructions
Ask for the same card to be switched back on. If you are told that it cannot be, accept a replacement.
== say revive
<#if blocked>[[I found the ${card.cardType} card that I had reported lost. Please unblock it.|My lost ${card.cardType} card has turned up. Can you switch it back on?]]<#else>[[My ${card.cardType} card has stopped working. Please activate it again.|My ${card.cardType} card was refused yesterday. Can you switch it back on?]]</#if>
== say revive in hinglish
<#if blocked>Jo ${card.cardType} card lost report kiya tha, woh mil gaya. Use unblock kar dijiye.<#else>Mera ${card.cardType} card chal nahi raha. Phir se activate kar dijiye.</#if>
== agree revive
If that card really cannot work again, then yes, please order a replacement.
== agree revive in hinglish
Agar woh card sach mein nahi chalega, toh haan, naya card order kar dijiye.
== insist revive
I need a working card, one way or another. Mine ends in ${last4(card.cardId)}.
