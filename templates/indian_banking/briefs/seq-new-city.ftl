== reason
You have just moved to ${address.city} [[for work|to be near your family]], and you want the bank's post to go to your new home. Your landlord also wants a bank statement.
== known
Your new communication address is ${address.oneLine()}. Your permanent address is not changing.
== instructions
Ask what proof is needed and how long you have to give it, have the address logged, and find out whether the change is complete. Then ask for a statement of your savings account from ${from} to ${to}, by e-mail, and get its reference number.
== say move
[[I have moved to another city and need to change my address.|I want to update my address, as I have shifted house.]]
What proof do you need, and by when?
== say move in hinglish
[[Doosre sheher shift hona hua hai, address badalna hai.|Ghar badal liya hai, address update karna hai.]] Kya proof lagega, aur kab tak?
== details move
It is my communication address: ${address.oneLine()}.
== details move in hinglish
Communication address badalna hai: ${address.oneLine()}.
== insist move
Please log the new address, and tell me how many days I have for the proof and whether the change is complete.
== say statement
[[I also need|One more thing: please send me]] a statement of my savings account from ${from} to ${to}, by e-mail.
== say statement in hinglish
Savings account ka statement bhi [[chahiye|bhej dijiye]], ${from} se ${to} tak, e-mail pe.
== insist statement
Please order the statement from ${from} to ${to}, and give me its reference number.
