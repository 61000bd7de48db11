<#assign how = (renewal == "renew_principal")?then("renew only what I paid in, and pay the interest out", "renew the whole amount, interest included")>
== reason
You are [[going over your savings|putting your papers in order]], and you have lost track of your recurring deposit, which ends in ${last4(rd.depositId)}.
== instructions
Ask how much you have paid in so far, and how much interest it will have earned in all by maturity. Then ask that at maturity it should <#if renewal == "renew_principal">renew for the principal only, with the interest paid out<#else>renew for principal and interest together</#if>.
== say progress
[[How much have I paid into my RD so far, and how much interest will it earn in all by maturity?|I'd like an update on my recurring deposit: the total paid in to date, and the total interest it will have earned when it matures.]]
== say progress in hinglish
Meri RD mein ab tak kitna [[jama hua hai|paisa gaya hai]], aur maturity tak total interest kitna banega?
== insist progress
Please check properly: the amount paid in so far, and the total interest at maturity.
== say renew
[[When it matures, please|At maturity, I want you to]] ${how}.
== say renew in hinglish
Maturity pe <#if renewal == "renew_principal">sirf jama kiya hua paisa renew kijiye, interest mujhe de dijiye<#else>poora amount interest ke saath renew kar dijiye</#if>.
== insist renew
Please set the RD to ${how}.
