== reason
You have two complaints open with the bank, and [[have heard nothing about either|are losing patience]]. One is: "${tickets[0].description}". The other is: "${tickets[1].description}".
== known
Their references are ${tickets[0].requestId} and ${tickets[1].requestId}.
== unknown
You do not know their due dates.
== instructions
Ask where both stand. If one is overdue, and the agent offers to escalate it to a member of staff, accept. You want no new complaint.
== say chase
[[I have two complaints pending with you. Where do they stand, and is either overdue?|Please check both of my open complaints. If one is late, I want something done about it.]] They are ${tickets[0].requestId} and ${tickets[1].requestId}.
== say chase in hinglish
Meri complaints ${tickets[0].requestId} aur ${tickets[1].requestId} pending hain. [[Dono ka status kya hai? Koi late ho toh kuch kijiye.|Dono check kijiye, koi overdue toh nahi?]]
== agree chase
Yes, please escalate the overdue one.
== agree chase in hinglish
Haan, jo overdue hai use escalate kar dijiye.
== insist chase
Please check both, tell me the reference of any that is overdue, and do something about it.
