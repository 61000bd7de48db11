== reason
You [[have come across the passbook of|have just remembered]] a second savings account that you have not touched for years. You want to put its money to work in a recurring deposit of ${rupees(amount)} a month for ${months(tenure)}.
== known
That old account ends in ${last4(old.accountId)}.
== unknown
You do not know that it has gone dormant.
== instructions
The deposit must come from the old account; refuse to use any other. If it cannot be used, agree to have it reactivated, and leave the deposit for another day.
== say book
[[I want to start an RD of ${rupees(amount)} a month for ${months(tenure)}|Please open a recurring deposit for ${months(tenure)}, at ${rupees(amount)} a month,]] from my old savings account ending ${last4(old.accountId)}.
== say book in hinglish
${rupees(amount)} mahine ki RD [[kholni hai|shuru karni hai]], ${months(tenure)} ke liye, mere purane savings account ending ${last4(old.accountId)} se.
== agree book
It has to be that account. If the old one has to be reactivated, then yes, please ask for that. The deposit can wait.
== agree book in hinglish
Account wahi rakhna hai. Agar use reactivate karna padega toh haan, request daal dijiye. RD baad mein ho jayegi.
== insist book
It has to be the account ending ${last4(old.accountId)}.
