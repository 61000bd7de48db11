== reason
You need money for [[a wedding in the family|repairs before the festival season|a relative's treatment]], and you are thinking of pledging [[some bangles|a necklace and a chain]].
== known
The gold weighs ${grams} grams without stones, and is ${purity} karat.
== instructions
Ask the most that you can borrow. You would take that amount, rounded down to a whole thousand, over ${months(tenure)}, and you want to know its EMI. Then ask for a call-back about the loan.
== say plan
[[I am thinking of a gold loan. How much can I borrow, and what would the EMI be?|What could I get as a loan against my gold ornaments, and what would I pay each month?]]
== say plan in hinglish
[[Gold loan lene ka mann hai. Kitna mil sakta hai, aur EMI kya hogi?|Sone ke gehno pe kitna loan milega, aur har mahine kitna dena hoga?]]
== details plan
It is ${grams} grams of ${purity} karat, without stones. I would take the most you allow, rounded down to a whole thousand, over ${months(tenure)}.
== details plan in hinglish
${grams} grams hai, ${purity} karat, bina stones ke. Jitna maximum mile, whole thousand tak round down karke, ${months(tenure)} ke liye.
== insist plan
Please tell me exactly the most I can borrow, and the exact EMI.
== say callback
[[That works. Please have someone call me about this loan.|I'd like to take it further. Can you arrange a call-back?]]
== say callback in hinglish
[[Yeh jam raha hai. Is loan ke liye call-back karwa dijiye.|Baat aage badhani hai. Call-back arrange kar dijiye.]]
== insist callback
Please put in the call-back request for that gold loan.
