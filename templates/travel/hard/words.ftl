<#-- What the briefs of hard tasks share. A request is written once, in the customer's own words. -->
<#import "../briefs/words.ftl" as w>
<#function clock time><#return w.clock(time)></#function>

<#function remark about>
  <#if about.kind == "wheelchair">
    <#return "We'll be seeing my father while we're in ${about.city}, for the first time since he started using a wheelchair.">
  </#if>
  <#return "I've promised myself that the ${about.city} trip will cost no more than ${dollars(about.amounts[0])} all told, and what is booked for it comes to ${dollars(about.amounts[1])} already, so only ever consider options that keep it within that.">
</#function>

<#macro request>
<#local words><#nested></#local>
<#local opening = (number == 1)?then(remarks?map(remark)?join(" "), "")>
== instructions
<#if opening?has_content>In your first message, before any request, mention this in passing: "${opening}"</#if>
(${number}) Ask for this: "${words?trim}"
== say it
<#if number == 1>[[I have a lot of travel coming up.|It's a busy few weeks for us.]] ${opening} [[Anyway, first things first.|So, to begin.]]<#else>[[Next thing.|On to the next one.|Something else now.]]</#if> ${words}
== insist it
${words}
== tell payment
<#-- A hotel takes a way to pay, but no card's number. -->
Use my credit card${(wanted == "cheapest-stay" || (wanted == "closures" && product == "stay"))?then("", " ending in " + card)}.
</#macro>

<#-- What the customer says once the agent has told them what the record shows. -->
<#macro correction>
<#local words><#nested></#local>
== instructions
(${number}) You are mistaken in that. Only if the agent tells you what the record says, answer: "${words?trim}"
== say it
${words}
</#macro>
