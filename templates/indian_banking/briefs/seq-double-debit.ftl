== reason
[[Your SMS alerts show|You noticed]] that ${mandate.payee} took its monthly payment from your savings account twice this month. You [[are fed up with them|no longer trust them]].
== unknown
You do not remember the dates.
== instructions
You want the second, later debit disputed; the first was due. After that, have their auto-debit cancelled. Agree to each step when it is put to you.
== say dispute
[[I have been charged twice for a subscription this month, and I want the extra payment back.|An auto-debit went out twice this month. I want to dispute the second one.]]
== say dispute in hinglish
[[Is mahine ek subscription ka paisa dobara kat gaya. Extra wala wapas chahiye.|Is mahine ek auto-debit double ho gaya. Doosre wale ka dispute karna hai.]]
== details dispute
It is ${mandate.payee}, from my savings account. The first debit was due; dispute the later one.
== details dispute in hinglish
${mandate.payee} ka hai, savings account se. Pehla debit banta tha; baad wala dispute karna hai.
== insist dispute
Please find the two debits, tell me the amount, and dispute the later one.
== say cancel
[[Now cancel the auto-debit for ${mandate.payee} altogether.|I also want the ${mandate.payee} mandate stopped for good.]]
== say cancel in hinglish
[[Ab ${mandate.payee} ka auto-debit hi cancel kar dijiye.|${mandate.payee} ka mandate bhi hamesha ke liye band karna hai.]]
== insist cancel
Please cancel the mandate for ${mandate.payee}.
