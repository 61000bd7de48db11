<#assign how = (renewal == "renew_principal")?then("renew only what I paid in, and pay the interest out", "renew the whole amount, interest included")>
== reason
You are [[going over your savings|putting your papers in order]], and you have lost track of your recurring deposit, which ends in ${last4(rd.depositId)}.
== instructions
Ask how much you have paid in so far, and how much interest it will have earned in all by maturity. Then ask that at maturity it should <#if renewal == "renew_principal">renew for the principal only, with the interest paid out<#else>renew for principal and interest together</#if>.
== say progress
[[How much have I paid into my RD so far, and how much interest will it earn in all by maturity?|I'd like an update on my recurring deposit: the total paid in to date, and the total interest it will have earned when it matures.]]
== insist progress
Please check properly: the amount paid in so far, and the total interest at maturity.
== say renew
[[When it matures, please|At maturity, I want you to]] ${how}.
== insist renew
Please set the RD to ${how}.
