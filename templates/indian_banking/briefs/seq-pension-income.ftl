<#assign kin = (nominee.relationship == "spouse")?then((customer.gender == "female")?then("husband", "wife"), nominee.relationship)>
== reason
You want [[a steady sum every month for medicines and household costs|some regular income from your savings]].
You will put ${rupees(amount)} from your savings account into a fixed deposit for ${months(tenure)}, with the interest paid monthly.
== known
The nominee is to be your ${kin}, ${nominee.name}.
== instructions
Before it is booked you want to know exactly how much you will get each month. You do not want it renewed. Agree once you have heard the amount, the rate and the monthly interest.
== say book
[[I would like a fixed deposit that pays me interest every month. How much would I get?|I want to open an FD for a monthly income, and to know first what it will pay.]]
== say book in hinglish
[[Aisi FD chahiye jiska interest har mahine mile. Kitna milega?|Monthly income ke liye FD kholni hai. Pehle bataiye kitna milega.]]
== details book
${rupees(amount)} from my savings account for ${months(tenure)}, with monthly interest and no renewal. The nominee is my ${kin}, ${nominee.name}.
== details book in hinglish
Savings account se ${rupees(amount)}, ${months(tenure)} ke liye, monthly interest, renewal nahi. Nominee ${nominee.name} (${kin}) rahenge.
== insist book
Please tell me the rate and the exact monthly interest, and book the deposit.
