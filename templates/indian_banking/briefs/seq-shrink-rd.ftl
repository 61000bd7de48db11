== reason
[[Your rent has gone up|Household costs have risen|You have a new medical expense]], and your recurring deposit takes more each month than you can spare.
You want it closed into your savings account, and a new one opened for ${rupees(amount)} a month, for the same full tenure as the old one had.
== known
The old deposit ends in ${last4(rd.depositId)}.
== unknown
You do not remember its tenure.
== instructions
Close the old one first. The new one is paid from savings, with no renewal and no nominee. Agree to each step once you have heard its figures.
== say swap
[[My RD instalment is too heavy. I want to close it and start a smaller one.|Can I swap my recurring deposit for one with a lower instalment?]]
== say swap in hinglish
[[RD ki instalment bhaari pad rahi hai. Ise band karke chhoti RD kholni hai.|Meri RD ki jagah kam instalment wali RD ho sakti hai kya?]]
== details swap
First close the one ending ${last4(rd.depositId)} into my savings account. Then open a new one from savings for ${rupees(amount)} a month, for the same full tenure as the old one. No renewal, no nominee.
== details swap in hinglish
Pehle RD ending ${last4(rd.depositId)} savings account mein close karni hai. Phir savings se ${rupees(amount)} mahine ki nayi RD, purani jitne hi poore tenure ki. Renewal nahi, nominee nahi.
== insist swap
I want the old RD closed and the smaller one opened. Tell me the figures first.
