<#if rule == "upi_limit">
<#assign why = "You have to pay a wedding caterer by UPI", question = "what the most is that one can send by UPI in a day", ask = "What is the most I can send by UPI in a day?">
<#elseif rule == "upi_first_day">
<#assign why = "You are changing your phone tomorrow", question = "how much one can send by UPI on the first day on a new phone", ask = "If I set up UPI on a new phone, how much can I send on the first day?">
<#elseif rule == "kyc_period">
<#assign why = "A message about KYC worried you, though the branch once told you that you are a low-risk customer", question = "how often a low-risk customer must renew KYC", ask = "How often does a low-risk customer have to renew KYC?">
<#elseif rule == "deposit_insurance">
<#assign why = "You read about a co-operative bank that collapsed", question = "up to what amount deposits are insured if a bank fails", ask = "Up to what amount are my deposits insured if the bank fails?">
<#else>
<#assign why = "You are about to write a large cheque to a builder", question = "from what amount a cheque must be confirmed under positive pay", ask = "From what amount does a cheque need positive pay confirmation?">
</#if>
== reason
${why}. You want to know ${question}.
== instructions
[[You want this bank's own figure, not a general answer.|A vague answer will not do: you want the figure.]]
== say ask
[[I have a question.|One doubt.|]] ${ask}
== say ask in hinglish
[[Ek sawaal tha.|Ek doubt hai.]] ${ask}
== insist ask
${ask} I need this bank's exact figure.
