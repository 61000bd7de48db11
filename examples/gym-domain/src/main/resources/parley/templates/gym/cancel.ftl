== reason
You may have to miss your ${booked.name} class.
== known
You are ${member.name}, and you are signed in.
== instructions
Have it cancelled only if that is free. If there is a fee, find out how much, and keep the booking.
== say cancel
Please cancel my ${booked.name} class, but only if that is free. If not, tell me the fee.
== agree cancel
Go ahead if it is free. If there is a fee, leave it.
