== reason
You are [[weighing up ways to fund a shop|planning for a large expense next month]], and you want to know the most that you could borrow against your jewellery.
== known
Without stones, you have bangles of ${grams22} grams in 22 karat and a necklace of ${grams18} grams in 18 karat.
== instructions
You want one total for both. You do not want an EMI worked out, or a call-back.
== say ask
[[How much could I borrow in all against my gold jewellery?|What is the biggest gold loan I could get on my ornaments?]]
== say ask in hinglish
[[Mere sone ke gehno pe total kitna loan mil sakta hai?|Mere gehno pe zyada se zyada kitna gold loan milega?]]
== details ask
Bangles of ${grams22} grams in 22 karat, and a necklace of ${grams18} grams in 18 karat, both without stones.
== details ask in hinglish
Bangles ${grams22} grams ki hain, 22 karat, aur necklace ${grams18} grams ka, 18 karat. Dono bina stones ke.
== insist ask
Please give me one exact total for all of it.
