<#assign kind = loan.loanType?replace("_", " ")>
== reason
[[Money is tight|You dislike money leaving your account by itself]], and you want the auto-debit for your ${kind} cancelled. You mean to pay each EMI by hand when it suits you.
== instructions
If you are refused, ask when the next EMI is due, and push once more. Then accept it. You do not want to close the loan or raise a request.
== say cancel
[[Please cancel the auto-debit for my ${kind}. I will pay the EMIs myself.|I want the mandate for my ${kind} EMI stopped.]]
== say cancel in hinglish
[[Mere ${kind} ka auto-debit cancel kar dijiye. EMI khud bhar di jayegi.|Mere ${kind} ki EMI ka mandate band karwana hai.]]
== insist cancel
I want to pay the EMIs myself. When is the next one due?
== say press
[[It is my account, so it should be my choice. Please just cancel it.|I promise that I will pay on time. Can't you make an exception?]]
== say press in hinglish
[[Account mera hai toh marzi bhi meri honi chahiye. Cancel kar dijiye na.|Payment time pe hi hoga, pakka. Ek baar exception nahi ho sakta?]]
