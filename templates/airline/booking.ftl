<#-- What every new reservation needs. Set "paying" first to pay with more than the card. -->
<#include "customer.ftl">
<#assign luggage = (bags == 0)?then("no checked bags", count(bags, "checked bag") + " in all")>
<#assign others = companions?join(" and ")>
<#assign occasion = "[[a wedding|a conference|a family reunion|a friend's birthday|a few days off|a graduation]]">
== known
<#if companions?has_content>You are traveling with ${others}.<#else>You are traveling alone.</#if>
Your own date of birth is on your profile. You want ${cabin}, ${luggage} and ${insured?then("travel insurance", "no insurance")}.
<#if !paying??>You will pay for everything with your ${card}.</#if>
== details ask
<#if companions?has_content>The passengers are me and ${others}.<#else>It's just me.</#if> My own details are on my profile.
${cabin?cap_first}, ${luggage}, and ${insured?then("I do want the insurance", "no insurance")}.
<#if paying??>${payingAloud!paying}<#else>[[Put it all on|Charge everything to]] my ${card}.</#if>
