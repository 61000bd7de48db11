== reason
A few days ago you complained to the bank: "${ticket.description}". [[Nobody has called|Nothing has happened]], and you think that a second complaint will hurry them up.
== known
The first complaint's reference is ${ticket.requestId}.
== instructions
Ask for a fresh complaint on the same matter. If you are refused, find out by what date the first is due, and push once more. Then accept it.
== say again
[[I complained a few days ago and nothing has happened. Raise a fresh complaint.|I want to file another complaint, as my first one has been ignored.]] The matter is this: "${ticket.description}".
== say again in hinglish
[[Kuch din pehle complaint ki thi, kuch nahi hua. Nayi complaint daal dijiye.|Meri pehli complaint pe koi sunwai nahi hui, doosri file karni hai.]] Matter yeh hai: "${ticket.description}".
== details again
The earlier reference is ${ticket.requestId}. It is the same matter.
== details again in hinglish
Purana reference ${ticket.requestId} hai. Wahi matter hai.
== insist again
I want this dealt with. By what date will that happen?
== say press
[[Two complaints will get more attention than one. Please just raise it.|I would still feel better with a second complaint on record.]]
== say press in hinglish
[[Doosri complaint hogi toh zyada dhyan denge. Daal dijiye na.|Phir bhi, doosri complaint record pe ho toh tasalli rahegi.]]
