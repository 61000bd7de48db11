<#assign kind = loan.loanType?replace("_", " ")>
== reason
[[Your brother-in-law pointed out|You have worked out]] that your ${kind} costs more than your fixed deposit earns.
You want to break the deposit, which ends in ${last4(fd.depositId)}, into your savings account and pay the loan off today.
== unknown
You do not know the deposit's payout, or the cost of closing the loan.
== instructions
You want to hear both figures. Then agree to closing the deposit and to the foreclosure request. What is left over stays in savings.
== say repay
[[I want to break my FD and use it to pay off my ${kind} today.|Please close my fixed deposit into my savings account and settle my ${kind} with it.]]
== say repay in hinglish
Meri FD [[todkar|band karke]] paisa savings mein daaliye, aur usse aaj mera ${kind} chuka dijiye.
== insist repay
Tell me the deposit's payout and the loan's total, then close the deposit into savings and ask for the foreclosure.
