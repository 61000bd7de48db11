== reason
Your ${card.cardType} card was declined when you tried to [[book a train ticket|pay your electricity bill|order groceries]] on an Indian website.
You now recall locking it down in the app a few days ago, after reading about scams. The card has been with you all along.
== known
It ends in ${last4(card.cardId)}.
== unknown
You do not remember which settings you changed.
== instructions
You want whatever stops online payments in India put right, with no change to any limit or to use abroad. Afterwards, ask the agent to check the card again and confirm.
== say mend
[[My card keeps getting declined online. Can you fix it?|I can't pay on any website with my card. Please get it working.]]
== say mend in hinglish
[[Mera card online baar baar decline ho raha hai. Theek kar dijiye.|Kisi bhi website pe card se payment nahi ho raha. Chalu karwa dijiye.]]
== details mend
It is the ${card.cardType} card ending ${last4(card.cardId)}, on Indian websites. I locked it down myself, and it has been with me all along. Put right whatever stops it, but change no limits and nothing abroad.
== details mend in hinglish
${card.cardType?cap_first} card ending ${last4(card.cardId)} hai, Indian websites pe. Maine khud lock kiya tha, aur card mere paas hi raha hai. Jo bhi rok raha hai woh theek karna hai, par limits aur international settings waise hi rahein.
== insist mend
Please undo everything that stops this card from working online in India.
== say confirm
[[Could you check the card again and confirm that it will work now?|Please look at the card once more, to be sure.]]
== say confirm in hinglish
[[Card dobara check karke bataiye, ab chalega na?|Tasalli ke liye card phir se dekh lijiye.]]
== insist confirm
Please look the card up afresh and tell me what it shows.
