<#import "words.ftl" as w>
<#assign asked = w.booking(true, "the ${w.noun()} that came out on top earlier")>
== instructions
(${number}) Go back to the ${w.noun()} that came out on top, and ask the agent to ${w.verb()} ${w.booking(false, "it")}. ${w.payment(false)}
<#if plan.twist == "ineligible">You have no ${(plan.product() == "cruise")?then("passport", "driver's license")}, which you mention only if asked. If that rules it out, accept it.</#if>
== say it
[[I've made up my mind.|I've thought it over.]] Please ${w.verb()} ${asked}. ${w.payment(true)}
== insist it
I want ${asked}. ${w.payment(true)} Tell me its name and what it comes to, or the reference if it is already done, or why you can't do it.
