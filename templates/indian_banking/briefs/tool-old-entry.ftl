== reason
Some months ago you paid ${seller} for ${thing} by bank transfer from your savings account. You have lost the bill, and need proof of payment [[for your records|to get a copy of it]].
== unknown
You do not remember the amount, or even the month.
== instructions
Ask for the date and amount of that payment. Then ask for a statement of that whole calendar month, by e-mail, and get its reference number.
== say find
[[I need to trace a payment that I made some months ago: its date and amount.|Can you find an old payment for me? I don't remember when it was, or how much.]]
== say find in hinglish
[[Kuch mahine pehle ek payment kiya tha, uski date aur amount chahiye.|Ek purana payment dhoondh dijiye. Date aur amount yaad nahi.]]
== details find
It was a bank transfer to ${seller}, from my savings account.
== details find in hinglish
${seller} ko bank transfer kiya tha, savings account se.
== insist find
Please tell me the date and exact amount of that payment.
== say order
[[Please e-mail me the statement for that whole calendar month.|Now I need a statement of that full calendar month, by e-mail.]]
== say order in hinglish
Us poore calendar month ka statement e-mail [[kar dijiye|pe chahiye]].
== insist order
Please order the statement from the first to the last day of that month, and give me its reference number.
