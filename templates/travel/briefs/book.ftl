<#import "words.ftl" as w>
<#assign resumed = plan.twist == "resume", pay = w.payment(true)>
<#assign asked = w.booking(true, w.choice(true, resumed)), heldBack = !paymentIsKnown && !w.spendsPoints()>
== instructions
(${number}) Ask the agent to ${w.verb()} ${w.booking(false, w.choice(false, resumed))}. ${w.conditions(false)} ${w.payment(false)}
== say it
${w.opening()}<#if number != 1>[[Next,|Now|Also,|After that,]] please<#else>[[Please|I'd like you to|I need you to]]</#if> ${w.verb()} ${asked}. ${w.conditions(true)} <#if !heldBack>${pay}</#if>
== details it
<#if heldBack>${pay}</#if>
== agree it
<#if plan.twist?ends_with("_limit")>Yes, as long as it is no more than ${dollars(plan.limit)} in all.</#if>
== insist it
What I want is ${asked}. ${w.conditions(true)} ${pay} Tell me its name and what it comes to, or the reference if it is already done.
