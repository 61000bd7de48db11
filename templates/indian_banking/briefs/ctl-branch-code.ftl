== reason
[[The payroll team at ${customer.employer} is moving to a new system|Your employer needs your bank details for a reimbursement]], and the form asks for the IFSC and branch of your savings account.
== unknown
[[Your cheque book is at home, and you do not remember the code.|You have never known the code by heart.]]
== instructions
You are done once you have the IFSC.
== say ask
[[I am filling in a form for my employer. What is the IFSC and branch of my savings account?|My office wants the branch and IFSC code for my savings account. Could you give me those?]]
== say ask in hinglish
[[Office ka form bharna hai. Mere savings account ka IFSC aur branch kya hai?|Mere savings account ki branch aur IFSC code bata dijiye, office mein dena hai.]]
== insist ask
I still need the full IFSC of my savings account.
