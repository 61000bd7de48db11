== reason
You have just moved to ${address.city} [[for work|to be near your family]], and you want the bank's post to go to your new home. Your landlord also wants a bank statement.
== known
Your new communication address is ${address.oneLine()}. Your permanent address is not changing.
== instructions
Ask what proof is needed and how long you have to give it, have the address logged, and find out whether the change is complete. Then ask for a statement of your savings account from ${from} to ${to}, by e-mail, and get its reference number.
== say move
[[I have moved to another city and need to change my address.|I want to update my address, as I have shifted house.]]
What proof do you need, and by when?
== details move
It is my communication address: ${address.oneLine()}.
== insist move
Please log the new address, and tell me how many days I have for the proof and whether the change is complete.
== say statement
[[I also need|One more thing: please send me]] a statement of my savings account from ${from} to ${to}, by e-mail.
== insist statement
Please order the statement from ${from} to ${to}, and give me its reference number.
