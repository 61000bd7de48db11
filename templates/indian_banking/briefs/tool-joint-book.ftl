<#assign partner = (customer.gender == "female")?then("husband", "wife")>
== reason
You have two savings accounts. The one that you share with your ${partner}, ${customer.spouse}, [[has run out of cheques|needs cheques for the school and society fees]], and you want a new book of ${size} leaves for it.
== unknown
You can never remember which of the two account numbers is the joint one.
== instructions
Call it "the account I share with my ${partner}", and let the agent find it. The book should go to your registered address.
== say order
[[I need a cheque book of ${size} leaves for the account I share with my ${partner}.|Please order a ${size}-leaf cheque book for the joint account that I have with my ${partner}.]]
== say order in hinglish
${partner?cap_first} ke saath jo joint account hai, uske liye ${size} leaves ki cheque book [[chahiye|order kar dijiye]].
== insist order
I don't remember which number it is. It is the one held with ${customer.spouse}. Send the ${size} leaves to my registered address.
