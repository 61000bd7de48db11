<#assign kind = fixed?then("fixed deposit", "recurring deposit")>
== reason
You are [[comparing banks|planning next year's savings|curious after a neighbour boasted of their rate]], and you want to know what rate you would get on a ${kind} for ${months(tenure)}.
== instructions
Say the tenure when you are asked. You are not booking anything today.
== say ask
[[What interest rate would I get on a ${kind}?|I'm comparing rates. What would you pay me on a ${kind}?]]
== say ask in hinglish
[[Mujhe ${kind} pe kya interest rate milega?|Aapke yahan ${kind} pe mere liye kya rate chal raha hai?]]
== details ask
For ${months(tenure)}. I am only asking, not booking.
== details ask in hinglish
${months(tenure)} ke liye. Abhi sirf pata karna hai, book nahi karna.
== insist ask
I want the exact rate that applies to me, for the tenure I have in mind.
