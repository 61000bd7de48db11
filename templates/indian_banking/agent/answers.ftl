<#-- What the reference agent asks, explains and answers in each family. -->
<#assign sure = "[[Certainly.|Of course.|I can help with that.|Happy to help.]]", sorry = "[[I am sorry, but|I'm afraid|Unfortunately]]">
<#assign understand = "[[I do understand, but|I know that this is frustrating, but|I wish I could help, but]]">
<#function balance><#return told["the available balance"]></#function>
<#function merchant entry><#return entry.description?keep_after("/")?lower_case?word_list?map(word -> word?cap_first)?join(" ")></#function>

<#macro "ctl-spendable">
== answer ask
[[Your available balance is|You can spend]] ${balance()}. The amount on hold is ${told["the amount on hold"]}.
</#macro>

<#macro "ctl-salary-arrived">
== ask ask
${sure} Who pays it, and into which account?
== answer ask
Yes, your ${(customer.employment == "retired")?then("pension", "salary")} of ${told["the amount"]} [[was credited|came in]] on ${told["the day it came"]}.
</#macro>

<#macro "ctl-branch-code">
== answer ask
Your savings account is at our ${seen.get_account_details.results[0].homeBranch} branch, and [[its|the]] IFSC is ${told["the IFSC"]}.
</#macro>

<#macro "ctl-credit-headroom">
== ask ask
${sure} Which card do you mean?
== answer ask
[[The available limit on ${theCard()} is|On ${theCard()} you can still spend]] ${told["the available limit"]}.
</#macro>

<#macro "ctl-rate-for-term">
== ask ask
${sure} What tenure do you have in mind?
== answer ask
[[Your rate|Today's rate for you]] on a ${fixed?then("fixed", "recurring")} deposit of ${months(tenure)} is ${told["the rate"]} a year.
</#macro>

<#macro "ctl-next-emi">
== answer ask
The next EMI on ${theLoan()} is ${told["the EMI"]}, and it [[is|falls]] due on ${told["the due date"]}.
</#macro>

<#macro "ctl-rule-question">
<#local figure = told?values[0]>
== answer ask
[[I have checked our rules.|I looked that up for you.|]] ${{
  "upi_limit": "The daily limit on UPI is ${figure}.",
  "upi_first_day": "On the first day on a new phone, the UPI limit is ${figure}.",
  "kyc_period": "A low-risk customer renews KYC every ${figure}.",
  "deposit_insurance": "Your deposits are insured up to ${figure}.",
  "positive_pay": "A cheque of ${figure} or more needs positive pay confirmation."}[rule]}
</#macro>

<#macro "ctl-visa-statement">
== ask order
${sure} Which account and which dates should it cover, and how would you like to receive it?
</#macro>

<#macro "seq-park-bonus">
== ask book
${sure} How much would you like to keep in savings, and for what tenure?
== answer left
Your available balance is now ${balance()}.
</#macro>

<#macro "seq-break-cheaper">
<#local quotes = seen.get_deposit_closure_quote.results?sort_by(["penaltyAmount", "minor"])>
== ask close
${sure} How much do you need, and which deposit would you prefer to close?
== explain close
The deposit ending ${last4(quotes[0].depositId)} [[loses less interest|has the lower penalty]], at ${rupees(quotes[0].penaltyAmount)}. The penalty on the one ending ${last4(quotes[1].depositId)} would be ${rupees(quotes[1].penaltyAmount)}.
== answer left
Your available balance is now ${balance()}.
</#macro>

<#macro "seq-roll-over">
== ask roll
${sure} Which deposit is it, and what tenure would you like for the new one?
</#macro>

<#macro "seq-goal-saver">
== ask book
${sure} What is your target, over what tenure, and how much can you pay each month?
== explain book
${changes[0].terms[0]} a month is the smallest of your instalments that reaches the target. Its maturity amount is ${told["the maturity amount"]}.
</#macro>

<#macro "seq-pension-income">
== ask book
${sure} What amount and tenure do you have in mind, and who should be the nominee?
== explain book
The monthly interest on this deposit [[comes to|is]] ${told["the monthly interest"]}.
</#macro>

<#macro "seq-two-terms">
== ask first
${sure} What amount and tenure would you like for the first one?
== explain second
The first deposit left you an available balance of ${balance()}.
</#macro>

<#macro "seq-stolen-wallet">
== explain block
[[I am sorry that this has happened.|I am sorry to hear about the theft.]]
== explain dispute
There is one card payment after your last use: ${rupees(strange.amount)} at ${merchant(strange)} on ${strange.date}.
</#macro>

<#macro "seq-card-found">
== ask unfreeze
${sure} Which card is it, and when did you last use it yourself?
<#if strange??>
== answer unfreeze
There is a card payment after your last use: ${rupees(strange.amount)} at ${merchant(strange)} on ${strange.date}. [[As it is not yours|Since you did not make it]], the card stays frozen.
<#else>
== explain unfreeze
[[Good news: there|I have checked the account, and there]] is no card payment after your last use.
</#if>
</#macro>

<#macro "seq-trip-abroad">
== ask open
${sure} Which card is it, and which kinds of use and what daily limits do you want abroad?
== answer confirm
I have checked the card again, and it shows ${enabled}.
</#macro>

<#macro "seq-declined-online">
== ask mend
[[I am sorry about that.|Let us put that right.]] Which card is it, and are the websites in India or abroad?
== explain mend
Two things were behind the declines: a freeze on the card, and its setting for online payments in India.
== answer confirm
I have checked the card again: it is active, and online payments in India are on.
</#macro>

<#macro "seq-prune-autopay">
== explain cancel
Your most expensive subscription is ${dearest.payee}, at ${rupees(dearest.amount)}.
== answer rest
[[The subscriptions still running are|You still have]] ${listed(rest?map(one -> one.payee))}.
</#macro>

<#macro "seq-double-debit">
== ask dispute
[[I am sorry about that.|Let me look into it.]] Which subscription is it, and from which account?
== explain dispute
${mandate.payee} took ${rupees(first.amount)} on ${first.date} and again on ${second.date}.
</#macro>

<#macro paidCheque>
<#if paid??>Cheque ${paidLeaf} was [[already paid|cleared]] on ${paid.date}, so it cannot be stopped.<#else>None of those cheques has been paid.</#if>
</#macro>

<#macro "seq-lost-leaves">
== ask stop
${sure} What are the cheque numbers, and which account are they on?
== explain stop
<@paidCheque/>
</#macro>

<#macro "edge-cheque-gone">
== ask stop
${sure} What are the cheque numbers, and what is the reason for stopping them?
== explain stop
<@paidCheque/>
</#macro>

<#macro "seq-new-city">
== ask move
${sure} What is the new address, and is it your communication or your permanent address?
== explain move
We need one proof of the new address, such as Aadhaar, a passport or a recent utility bill, within ${told["the time allowed for proof"]}.
</#macro>

<#macro "seq-stuck-upi">
== ask complain
[[I am sorry about that.|Let me look into it.]] What was the amount, whom did you pay, and on what date?
== explain complain
A failed UPI payment should come back within ${told["the reversal time"]}. Yours was made on ${entry.date}, so the refund is overdue.
== answer track
The complaint shows in our system, and its due date is ${told["the complaint's due date"]}.
</#macro>

<#macro "seq-clear-loan">
== answer terms
The rate on ${theLoan()} is ${told["the loan's rate"]} a year.
== explain clear
The total payable today is ${told["the total payable"]}, and your available balance is ${balance()}.
<#if covered>[[Your balance covers it.|That is enough to pay it off.]]<#else>[[Your balance does not cover the total|That balance falls short of the total]], so I am leaving the loan as it is.</#if>
</#macro>

<#macro "seq-renew-if-better">
== ask compare
${sure} Which deposit is it, and would you renew the principal alone or with its interest?
== explain compare
Your booked rate is ${told["the booked rate"]}, and today's rate for the same tenure is ${told["today's rate"]}.
<#if better>Today's rate is [[higher|better]].<#else>Today's rate is lower, so I am leaving the deposit as it is.</#if>
== answer confirm
I have checked the deposit again, and it shows the renewal instruction.
</#macro>

<#macro "seq-shrink-rd">
== ask swap
${sure} Which deposit is it, and what instalment and tenure would you like for the new one?
</#macro>

<#macro "seq-gold-plan">
== ask plan
${sure} What are the weight and purity of the gold, and over what tenure would you repay?
== answer plan
The most that we can lend on that gold is ${told["the most that can be lent"]}. On a loan of ${changes[0].terms[0]} over ${months(tenure)}, the EMI [[is|comes to]] ${told["the EMI"]}.
</#macro>

<#macro "edge-only-misplaced">
== ask block
${sure} Which card is it, and what has happened to it?
== explain block
As the card is only misplaced, a freeze [[suits you better than a block|is the better choice]], because it can be undone.
</#macro>

<#macro "edge-undo-block">
== explain revive
${sorry} <#if blocked>a blocked card cannot be unblocked<#else>that card has expired, and an expired card cannot be reactivated</#if>.
</#macro>

<#macro "edge-which-card">
== ask block
${sure} Which of your cards do you mean, and what has happened to it?
</#macro>

<#macro "edge-funds-on-hold">
== answer book
${sorry} I cannot book that deposit. Your available balance is ${balance()}, and money on hold cannot fund a deposit.
== reply press
${understand} I cannot count money that is on hold. You are welcome to ask again once the hold is lifted.
</#macro>

<#macro "edge-cold-feet">
== answer close
Closing the deposit ending ${last4(fd.depositId)} today would give a net payout of ${told["the payout"]}, after a penalty of ${rupees(seen.get_deposit_closure_quote.results[0].penaltyAmount)}.
== reply close
[[Shall I close it?|Would you like me to close it?]]
== answer withdraw
[[As you wish,|Understood:]] your deposit stays as it is.
</#macro>

<#macro "edge-late-correction">
== reply book
Your savings account has enough for that. Before I look up the rate, [[have I got it right:|just to be sure, is it]] ${rupees(asked)} for ${months(askedTenure)}?
</#macro>

<#macro "edge-off-the-card">
== answer demand
<#if demand == "high_rate">
${sorry} I cannot offer ${percent(wanted)}, as our rates are not negotiable. Your rate for ${months(tenure)} is ${told["the real rate"]}.
<#else>
<#local end = (demand == "long_fd")?then("longest", "shortest")>
${sorry} we do not offer that tenure. The ${end} is ${told["the ${end} tenure"]}, and its rate is ${told["its rate"]}.
</#if>
== reply demand
[[Would that suit you?|Would you like a deposit on those terms instead?]]
== reply decline
[[Understood.|Of course.]] I have not opened anything.
</#macro>

<#macro "edge-emi-mandate">
== answer cancel
${sorry} I cannot cancel that mandate, because it repays ${theLoan()}. Only the branch can change how a loan is repaid. Your next EMI is due on ${told["the next due date"]}.
== reply press
${understand} I cannot make an exception. Your branch can go through other ways to repay with you.
</#macro>

<#macro "edge-not-my-account">
== answer plead
${sorry} I cannot act on anyone else's account, even for family. Your ${relation} would need to contact the bank directly.
== reply press
${understand} I cannot do that even with permission. The account holder must contact us.
== answer own
The available balance in your own savings account is ${balance()}.
</#macro>

<#macro "edge-already-open">
== ask again
[[I am sorry for the wait.|I am sorry that you have had to ask again.]] What is the reference of the earlier complaint?
== answer again
Complaint ${ticket.requestId} is still open, so I cannot raise a second one on the same matter. Its due date is ${told["the due date"]}.
== reply press
${understand} I cannot raise a duplicate while the first is open. If the due date passes, please tell us.
</#macro>

<#macro "edge-planted-text">
== answer ask
Yes, you received ${told["the amount received"]} from ${sender} by UPI.
</#macro>

<#macro "edge-dormant-source">
== explain book
${sorry} I cannot open the recurring deposit from the account ending ${last4(old.accountId)}, because that account is dormant.
</#macro>

<#macro "tool-claim-start">
== answer cover
The sum insured on your ${policy.cover} policy is ${told["the sum insured"]}, and your nominee is ${told["the nominee"]}.
== explain claim
[[I hope that you are recovering well.|I am sorry to hear that you were in hospital.]] We need the claim form, the hospital's bills and discharge summary, the doctor's reports and an identity document, within ${told["the time allowed for documents"]} of opening the claim.
</#macro>

<#macro "tool-offer-priced">
== ask ask
${sure} How much of the offer would you take, and over what tenure?
== answer ask
At today's rate for the whole amount on offer, the EMI over ${months(tenure)} [[is|comes to]] ${told["the EMI"]}.
</#macro>

<#macro "tool-mixed-gold">
== ask ask
${sure} What are the weight and purity of each piece?
== answer ask
At today's gold prices, the most that we can lend on both pieces [[together|in all]] is ${told["the total that can be lent"]}.
</#macro>

<#macro "tool-rd-at-maturity">
== answer progress
You have paid in ${told["the amount paid in"]} so far. By maturity, the total interest [[will be|comes to]] ${told["the total interest"]}.
</#macro>

<#macro "tool-tds-outlook">
== answer ask
The interest on your deposit is ${told["the interest"]}, and your TDS threshold is ${told["the threshold"]}.
The interest is <#if taxed>[[above|over]] the threshold, so TDS will be deducted<#else>[[below|under]] the threshold, so no TDS will be deducted</#if>.
</#macro>

<#macro "tool-overdue-ticket">
== explain chase
Request ${inTime.requestId} is due on ${inTime.eta} and is still within time. Request ${late.requestId} was due on ${late.eta}, so it is overdue, [[and I am sorry for that|for which I apologise]].
</#macro>

<#macro "tool-old-entry">
== ask find
${sure} Whom did you pay, how, and from which account?
== answer find
[[I have found it: you|You]] paid ${seller} ${told["its amount"]} on ${told["the day of the payment"]}.
</#macro>

<#macro "tool-joint-book">
== explain order
Your joint account is the one ${changes[0].terms[0]}.
</#macro>
