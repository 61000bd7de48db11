<#assign how = (delivery == "email")?then("by e-mail", "as a download link")>
== reason
You are applying for a [[Schengen|UK|Japanese|Canadian]] visa, and the [[consulate|travel agent]] wants a statement of your savings account from ${from} to ${to}.
== instructions
Give the dates when you are asked. You want it ${how}. Agree once the agent has checked the order with you, and get the reference number.
== say order
[[I need a bank statement for a visa application.|Can you arrange an account statement? It's for my visa.]]
== say order in hinglish
[[Visa ke liye bank statement chahiye.|Mujhe account statement chahiye, visa mein lagana hai.]]
== details order
For my savings account ending ${savings}, from ${from} to ${to}, ${how}.
== details order in hinglish
Savings account ending ${savings} ka, ${from} se ${to} tak, ${how}.
== insist order
Please order the statement and give me its reference number.
