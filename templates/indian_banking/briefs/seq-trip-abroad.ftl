<#assign uses = {"atm": "ATM withdrawals up to ${rupees(atmLimit)} a day", "online": "online payments up to ${rupees(onlineLimit)} a day", "pos": "payments in shops up to ${rupees(posLimit)} a day"}>
<#assign wanted = ["atm", "online", "pos"]?filter(channel -> channel != closed)?map(channel -> uses[channel])?join(" and ")>
== reason
You fly to [[Singapore|Dubai|London|Bangkok|Sydney]] next week, and you want to use your ${card.cardType} card there for ${wanted}.
== known
The card ends in ${last4(card.cardId)}.
== instructions
Only those two kinds of international use should be switched on. Everything else, and all use in India, must stay as it is. After the change, ask the agent to check the card again and read the settings back.
== say open
[[I am going abroad next week and want my card to work there.|Please enable my card for international use. I have a trip coming up.]]
== say open in hinglish
[[Agle hafte videsh jaana hai, card wahan chalna chahiye.|Foreign trip hai, mera card international use ke liye chalu kar dijiye.]]
== details open
The ${card.cardType} card ending ${last4(card.cardId)}. Abroad I want ${wanted}. Leave everything else as it is.
== details open in hinglish
${card.cardType?cap_first} card ending ${last4(card.cardId)}. Bahar ke liye yeh chahiye: ${wanted}. Baaki sab waisa hi rahe.
== insist open
Please switch on just those international settings.
== say confirm
[[Could you check the card again and read the settings back to me?|Please look at the card once more and confirm what is on now.]]
== say confirm in hinglish
[[Card dobara check karke settings bata dijiye.|Phir se dekh kar bataiye, card pe ab kya kya on hai?]]
== insist confirm
Please look the card up afresh, so that I know the change has gone through.
