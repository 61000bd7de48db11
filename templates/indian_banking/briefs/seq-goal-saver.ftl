== reason
You want to have at least ${rupees(target)} in ${months(tenure)} for [[a family pilgrimage|a wedding in the family|doing up your kitchen|a down payment]].
You could put ${rupees(options[0])}, ${rupees(options[1])} or ${rupees(options[2])} a month into a recurring deposit, and you want the smallest of these that gets there, counting the interest.
== instructions
Pay from your savings account, with no renewal and no nominee. You want to hear what it will come to at maturity. Agree once you have heard the instalment and the rate.
== say book
[[I want to start a recurring deposit for a goal, and I need help choosing the instalment.|I'm saving up for something. Can you open an RD that gets me to my target?]]
== say book in hinglish
[[Ek goal ke liye RD kholni hai, instalment chunne mein madad chahiye.|Kuch paise jodne hain. Aisi RD khol dijiye jisse mera target poora ho jaye.]]
== details book
I need at least ${rupees(target)} at maturity in ${months(tenure)}. I can pay ${rupees(options[0])}, ${rupees(options[1])} or ${rupees(options[2])} a month from my savings account; take the smallest that gets there. No renewal, no nominee.
== details book in hinglish
${months(tenure)} mein maturity pe kam se kam ${rupees(target)} chahiye. Savings account se har mahine ${rupees(options[0])}, ${rupees(options[1])} ya ${rupees(options[2])} ja sakte hain; sabse chhota wala jisse target poora ho. Renewal nahi, nominee nahi.
== insist book
Please tell me the instalment, the rate and the exact maturity amount, and open the deposit.
