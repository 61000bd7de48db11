== reason
You need money for [[a wedding in the family|repairs before the festival season|a relative's treatment]], and you are thinking of pledging [[some bangles|a necklace and a chain]].
== known
The gold weighs ${grams} grams without stones, and is ${purity} karat.
== instructions
Ask the most that you can borrow. You would take that amount, rounded down to a whole thousand, over ${months(tenure)}, and you want to know its EMI. Then ask for a call-back about the loan.
== say plan
[[I am thinking of a gold loan. How much can I borrow, and what would the EMI be?|What could I get as a loan against my gold ornaments, and what would I pay each month?]]
== details plan
It is ${grams} grams of ${purity} karat, without stones. I would take the most you allow, rounded down to a whole thousand, over ${months(tenure)}.
== insist plan
Please tell me exactly the most I can borrow, and the exact EMI.
== say callback
[[That works. Please have someone call me about this loan.|I'd like to take it further. Can you arrange a call-back?]]
== insist callback
Please put in the call-back request for that gold loan.
