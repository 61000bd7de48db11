<#assign pay = (customer.employment == "retired")?then("pension", "salary")>
== reason
[[You got no SMS this month|Your phone was being repaired for two weeks|You have bills to pay]], and you want to check whether your ${pay} for this month has come into your savings account.
== known
It is paid by ${customer.employer}.
== instructions
You want the date on which it came and the exact amount.
== say ask
[[Has my ${pay} come in this month? I'd like the date and the amount.|Can you check whether this month's ${pay} has been credited, and tell me when and how much?]]
== say ask in hinglish
[[Is mahine meri ${pay} aayi kya? Date aur amount bata dijiye.|Zara dekhiye, is mahine ki ${pay} kab credit hui aur kitni?]]
== details ask
It is paid by ${customer.employer} into my savings account ending ${savings}.
== details ask in hinglish
${customer.employer} se aati hai, mere savings account ending ${savings} mein.
== insist ask
Please tell me the date and the exact amount of this month's ${pay}.
