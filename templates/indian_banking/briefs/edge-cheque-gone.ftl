== reason
You gave ${payee}, [[a contractor|a tent and catering supplier|a furniture maker]], two cheques on your savings account as an advance. [[The work never started|They have stopped answering your calls]], and you want both cheques stopped.
== known
They are numbered ${leaves[0]} and ${leaves[1]}.
== unknown
You do not know whether either has been presented.
== instructions
If one has already been paid, accept that, and have the other stopped. You will take up the paid one with ${payee} yourself, and want no complaint raised.
== say stop
[[I need to stop two cheques that I issued.|Please stop payment on two of my cheques. I have a dispute with the payee.]]
== say stop in hinglish
[[Maine cheques diye the, dono ka payment rokna hai.|Mere diye hue dono cheques stop karwane hain.]]
== details stop
They are ${leaves[0]} and ${leaves[1]}, on my savings account, given to ${payee}. We are in a dispute.
== details stop in hinglish
Number ${leaves[0]} aur ${leaves[1]} hain, savings account ke, ${payee} ko diye the. Unse dispute chal raha hai.
== agree stop
If one of them has gone through, just stop the other.
== insist stop
I want payment stopped on those cheques.
