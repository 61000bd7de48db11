<#-- How each term is worded. -->
<#function figure set>
  <#local n = set.figure>
  <#switch set.term>
    <#on "free_withdrawals"><#return n?c>
    <#on "free_leaves"><#return "${n} leaves">
    <#on "cancelling_notice", "dispute_window", "late_dispute"><#return "${n} days">
    <#on "markup"><#return percent(n / 100)>
    <#on "renewal_bonus"><#return percent(n / 100) + " a year">
    <#default><#return rupees(set.rupees())>
  </#switch>
</#function>
<#function clause set>
  <#local n = set.figure, it = figure(set)>
  <#switch set.term>
    <#on "free_withdrawals"><#return "The first ${it} ATM withdrawals of a calendar month are free, and each one after them is charged. A withdrawal that was reversed does not count.">
    <#on "free_leaves"><#return "A cheque book of up to ${it} is free, however many were ordered before. A larger one is charged for.">
    <#on "minimum_balance"><#return "The account must hold at least ${it} at all times.">
    <#on "cancelling_notice"><#return (n == 0)?then("An auto-debit mandate needs no notice, and can be cancelled on any day.", "An auto-debit mandate cannot be cancelled while its next debit is ${it} away or less. The customer must ask again after that debit.")>
    <#on "late_dispute"><#return (n == 0)?then("A debit under a mandate can be disputed only while the mandate is active. A dispute that was raised before it was cancelled goes on.", "A debit under a mandate can be disputed while the mandate is active, and for ${it} after it is cancelled.")>
    <#on "commitments"><#return "A new recurring deposit may be opened only if the account's active mandates and RD instalments, with the new one, come to no more than ${it} a month.">
    <#on "cash_abroad"><#return "The daily limit for international ATM withdrawals can be set to ${it} at most.">
    <#on "shops_abroad"><#return "The daily limit for international payments in shops (POS) can be set to ${it} at most.">
    <#on "markup"><#return "A payment abroad bears a markup of ${it} of its amount, beside any fee for each payment.">
    <#on "foreign_fee"><#return (n == 0)?then("There is no flat fee for each international payment.", "Each international payment bears a flat fee of ${it}.")>
    <#on "dispute_window"><#return "A payment by card, a double charge included, can be disputed for ${it} from its date. No request is raised after that.">
    <#on "exit_charge"><#return (n == 0)?then("Closing the deposit early bears no exit charge, only the usual interest penalty.", "Closing the deposit early bears an exit charge of ${it}, beside the interest penalty. It is billed later, and the closure quote leaves it out.")>
    <#on "renewal_bonus"><#return "A deposit that is set to renew earns ${it} above the card rate in its next term. The bonus is fixed on the day that the instruction is given.">
  </#switch>
</#function>
