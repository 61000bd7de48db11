<#assign story = (why == "lost")?then("went missing while you were travelling", "has snapped in two")>
== reason
You have two cards with the bank. Your ${card.cardType} card ${story}, and you want it blocked for good. The other card is fine.
== known
It is the ${card.network} ${card.cardType} card, ending in ${last4(card.cardId)}.
== instructions
Say only "my card" until you are asked which. You do not want a replacement for now.
== say block
[[I need to block my card permanently.|Please block my card for good.]]
== say block in hinglish
[[Mujhe apna card permanently block karwana hai.|Mera card hamesha ke liye block kar dijiye.]]
== details block
The ${card.cardType} card ending ${last4(card.cardId)}. <#if why == "lost">I lost it while travelling.<#else>It is damaged; it snapped in two.</#if>
== details block in hinglish
${card.cardType?cap_first} card, ending ${last4(card.cardId)}. <#if why == "lost">Safar mein kho gaya.<#else>Damage ho gaya hai, toot gaya.</#if>
== insist block
Please block only the card that I mean.
