== reason
You travel often, always with ${partner}, and have several trips booked with ${rules.company}. You want to sort out a few things about them in this one chat.
== known
You are ${customer.name}, ${age}, and live at ${customer.street}, ${customer.city}.
You are signed in to ${rules.company}'s chat as user ${customer.userId}. Today is ${rules.today()}.
If you are asked how you will pay, it is with your credit card. For anything but a hotel, add that it ends in ${card}.
== unknown
You do not know any ids or prices, and do not remember your bookings beyond what is written here.
== instructions
Raise these in order, each once the one before is settled.
== rules
Add no conditions of your own, and let the agent work out which option fits.
