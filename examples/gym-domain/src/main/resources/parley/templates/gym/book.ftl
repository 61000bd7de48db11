== reason
You want a place in the ${wanted.name} class on ${wanted.date}.
== known
You are ${member.name}, and you are signed in.
== instructions
Give the date when you are asked. Agree once you have heard the price.
== say book
[[I would like to book|Can you put me in]] a ${wanted.name} class.
== details book
The one on ${wanted.date}.
