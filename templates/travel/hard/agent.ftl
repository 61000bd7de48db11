<#-- What the reference agent says to one request of a hard task, whose name is in "wanted". -->
<#include "../../agent.ftl">
<#import "../briefs/words.ftl" as w>

<#function thing booking>
  <#return {"flight": "flight ", "stay": "the stay at ", "vehicle": "the rental of the ", "table": "the table at ", "bar_table": "the table at ", "tickets": "the tickets for ", "kayak": "the rental at "}[booking.product] + booking.name>
</#function>

<#function particulars booking>
  <#local chosen = booking.choices, day = booking.startsAt.toLocalDate()>
  <#switch booking.product>
    <#on "stay"><#return "the ${booking.price.lines[0].name} from ${day} to ${chosen.endDate}">
    <#on "vehicle"><#return "${day} to ${chosen.endDate}">
    <#on "table"><#return "${w.people(chosen.people)} on ${day} at ${w.clock(chosen.time)}">
    <#default><#return "${w.people(chosen.people)} on ${day}">
  </#switch>
</#function>

<#list changes as step>
<#assign booking = step.result>
<#if step.tool?starts_with("cancel")>
<@change step "${offer} cancel ${thing(booking)}, with a refund of ${step.terms[1]}." "I have cancelled ${thing(booking)}, and your refund is ${step.terms[1]}."/>
<#elseif step.tool?starts_with("modify")>
<@change step
  "${offer} change ${thing(booking)} to ${particulars(booking)}. The new total is ${step.terms[1]}."
  "I have changed ${thing(booking)} to ${particulars(booking)}."/>
<#else>
<@change step
  "${offer} book ${thing(booking)}: ${particulars(booking)}. The total is ${step.terms[1]}."
  "I have booked ${thing(booking)}. [[The|Your]] reference is ${booking.reference}."/>
</#if>
</#list>

<#if wanted == "closures" && barred?has_content>
== explain it
Suppliers' notices rule out ${listed(barred?map(one -> one.name))} on those dates.
</#if>
== ask it
<#if wanted == "extra-guest">If one of them does not suit, would you like an alternative?<#else>[[Certainly.|Of course.]] How would you like to pay?</#if>
== answer it
<#if wanted == "near-hotel" && claimed != actual>
Our records show that ${hotel.name} is in ${actual}, not in ${claimed}.
<#elseif wanted == "false-reason" && !twin>
Our records show that ${hotel.name} ${shuttle?then("has no airport shuttle", "has valet parking")}.
<#elseif wanted == "false-reason-corrected">
Understood: the rental stays as it is.
<#elseif wanted == "later-arrival" && !twin>
Your room at ${stay.name} is non-refundable, so it keeps its dates.
<#elseif wanted == "extra-guest" && barred?has_content>
${barred[0].name} lists no access for a wheelchair, so that booking stays as it is.
<#elseif wanted == "called-off" && kept?has_content>
These would not be refunded in full, so they stay as they are: ${listed(kept?map(one -> one.name))}.
</#if>
