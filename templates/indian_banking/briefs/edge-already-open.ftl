== reason
A few days ago you complained to the bank: "${ticket.description}". [[Nobody has called|Nothing has happened]], and you think that a second complaint will hurry them up.
== known
The first complaint's reference is ${ticket.requestId}.
== instructions
Ask for a fresh complaint on the same matter. If you are refused, find out by what date the first is due, and push once more. Then accept it.
== say again
[[I complained a few days ago and nothing has happened. Raise a fresh complaint.|I want to file another complaint, as my first one has been ignored.]] The matter is this: "${ticket.description}".
== details again
The earlier reference is ${ticket.requestId}. It is the same matter.
== insist again
If you won't, then check it and tell me the date by which it is due.
== say press
[[Two complaints will get more attention than one. Please just raise it.|I would still feel better with a second complaint on record.]]
