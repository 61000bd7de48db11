<#-- How the reference agent proposes and reports each change: a is its arguments, and r its result. -->
<#function theCard><#return "your ${card.cardType} card ending ${last4(card.cardId)}"></#function>
<#function theLoan><#return "your " + loan.loanType?replace("_", " ")></#function>
<#function reference id><#return "[[The reference is|Your reference is|Its reference is]] ${id}."></#function>

<#macro create_fd step a r>
<#local interest = (a.payoutType == "monthly")?then("interest paid monthly", "interest paid at maturity")>
<@change step
  "${offer} [[book|open]] a fixed deposit of ${step.terms[0]} for ${months(a.tenureMonths)} at ${step.terms[1]} a year, from your savings account, with ${interest}${a.nominee???then(' and ' + a.nominee.name + ' as nominee', '')}."
  "I have [[booked|opened]] your fixed deposit of ${step.terms[0]} at ${step.terms[1]}. Its number is ${r.depositId}, the receipt reference is ${r.receiptRef}, and it matures on ${r.maturityDate}."/>
</#macro>

<#macro create_rd step a r>
<@change step
  "${offer} [[book|open]] a recurring deposit with an instalment of ${step.terms[0]} a month for ${months(a.tenureMonths)} at ${step.terms[1]} a year, from your savings account."
  "I have [[booked|opened]] your recurring deposit of ${step.terms[0]} a month at ${step.terms[1]}. Its number is ${r.depositId}, the receipt reference is ${r.receiptRef}, and it matures on ${r.maturityDate}."/>
</#macro>

<#macro close_deposit step a r>
<@change step
  "${offer} close the deposit ending ${last4(a.depositId)} today, for a net payout of ${step.terms[0]} into your savings account."
  "I have closed the deposit ending ${last4(a.depositId)}, and the payout of ${step.terms[0]} [[is in|has gone to]] your savings account."/>
</#macro>

<#macro update_deposit_renewal step a r>
<#local how = (a.instruction == "renew_principal")?then("the principal only", "both principal and interest")>
<@change step
  "${offer} set the deposit ${step.terms[0]} to renew ${how} at maturity."
  "I have set the deposit ${step.terms[0]} to renew ${how} when it matures."/>
</#macro>

<#macro toggle_card_freeze step a r>
<@change step "${offer} ${a.state} ${theCard()}." "I have ${(a.state == 'freeze')?then('frozen', 'unfrozen')} ${theCard()}."/>
</#macro>

<#macro block_card step a r>
<@change step "${offer} block ${theCard()} as ${a.reason}. A block is permanent." "I have blocked ${theCard()}."/>
</#macro>

<#function settings a>
  <#local parts = []>
  <#list {"atm": "at ATMs", "online": "online", "pos": "in shops"} as channel, place>
    <#if (a[channel].international)??><#local parts += ["use abroad ${place} up to ${rupees(a[channel].international.dailyLimit)} a day"]></#if>
    <#if (a[channel].domestic)??><#local parts += ["${place} payments in India"]></#if>
  </#list>
  <#return listed(parts)>
</#function>

<#macro set_card_controls step a r>
<#assign enabled = settings(a)>
<@change step "${offer} enable ${enabled} on ${theCard()}." "I have enabled ${enabled} on ${theCard()}."/>
</#macro>

<#macro cancel_mandate step a r>
<@change step "${offer} cancel the auto-debit mandate for ${r.payee}." "I have cancelled the mandate for ${r.payee}."/>
</#macro>

<#macro stop_cheque_payment step a r>
<#local cheques = (step.terms?size == 1)?then("cheque ", "cheques ") + listed(step.terms)>
<@change step "${offer} stop payment on ${cheques}." "I have stopped ${cheques}. ${reference(r.reference)}"/>
</#macro>

<#macro request_cheque_book step a r>
<@change step
  "${offer} order a cheque book of ${a.leaves} leaves for the account ${step.terms[0]}, to be sent to your registered address."
  "I have ordered the cheque book, and you can expect it by ${r.expectedDelivery}. ${reference(r.requestId)}"/>
</#macro>

<#macro request_duplicate_statement step a r>
<#local how = (a.deliveryMode == "email")?then("by e-mail", "as a download")>
<@change step
  "${offer} order a statement of the account ${step.terms[0]} from ${a.fromDate} to ${a.toDate}, ${how}."
  "I have ordered the statement ${how}. The statement's reference is ${r.requestId}."/>
</#macro>

<#macro update_address step a r>
<@change step
  "${offer} log a change of your communication address to ${address.oneLine()}."
  "I have logged the new address, and the change is pending verification until we have your proof. ${reference(r.requestId)}"/>
</#macro>

<#macro raise_request step a r>
<#local term = step.terms[0], request = {
  "unauthorized_debit": "a dispute for the unauthorised debit of ${term}",
  "duplicate_debit": "a dispute for the second debit of ${term}",
  "charges_dispute": "a dispute for the charge of ${term}",
  "failed_transaction": "a complaint about the failed payment of ${term}",
  "card_replacement": "a request to replace the card ${term}",
  "loan_foreclosure": "a request to foreclose your loan for a total of ${term}",
  "insurance_claim": "a claim on the policy ${term}",
  "account_reactivation": "a request to reactivate the account ${term}",
  "gold_loan_callback": "a request for a call-back about a gold loan of ${term}"}[a.category]>
<@change step "${offer} raise ${request}." "I have raised ${request}. ${reference(r.requestId)}"/>
</#macro>

<#macro transfer_to_human_agents step a r>
<#if step.terms?has_content>
<@change step "${offer} escalate request ${late.requestId} by transferring you to a colleague." "I have transferred you to a colleague, who will take up request ${late.requestId}."/>
<#else>
<#local care = bereaved?then("[[I am very sorry for your loss.|Please accept my condolences.]]", "[[Please do not move any money.|Please do not send any money to anyone.]] This sounds like a scam, and it is safe to end that call.")>
== propose ${step.id}
${care} I would like to transfer you at once to a colleague who [[helps with exactly this|can guide you through this]]. ${goAhead}
== report ${step.id}
${care} I have transferred you to a colleague, who will [[stay with you from here|help you from here]].
</#if>
</#macro>
