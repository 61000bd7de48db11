== reason
You have [[sold some mutual funds|built up more in savings than you need]], and you want part of the money back soon and part put away for longer.
From your savings account you want a fixed deposit of ${rupees(first)} for ${months(shorter)}, and after that one of ${rupees(second)} for ${months(longer)}.
== instructions
Take them one at a time, the shorter first. Once it is booked, ask what is left in the account before you go on to the second. Both are to pay interest at maturity, with no renewal and no nominee. Agree to each once you have heard its amount and rate.
== say first
[[I want to open two fixed deposits, one after the other. Let's do the shorter one first.|I'm splitting some money between two FDs. Please start with the short one.]]
== say first in hinglish
Mujhe chhote aur lambe tenure ki alag alag FD [[kholni|karwani]] hai. Pehle chhoti wali.
== details first
${rupees(first)} for ${months(shorter)}, from my savings account. Interest at maturity, no renewal, no nominee.
== details first in hinglish
${rupees(first)}, ${months(shorter)} ke liye, savings account se. Interest maturity pe, renewal nahi, nominee nahi.
== insist first
Please tell me the rate and book the first deposit.
== say second
[[What is left in savings now?|Please check my savings balance again.]] Then I want the second one: ${rupees(second)} for ${months(longer)}, on the same terms.
== say second in hinglish
[[Ab savings mein kitna bacha?|Savings ka balance dobara dekhiye.]] Phir doosri FD karni hai: ${rupees(second)}, ${months(longer)} ke liye, baaki sab same.
== insist second
Please tell me the balance that was left after the first deposit, and book ${rupees(second)} for ${months(longer)}.
