<#-- What the reference agent says to one request, whose kind is in "wanted". -->
<#include "../agent.ftl">
<#import "briefs/words.ftl" as w>
<#assign sorry = "[[I am sorry, but|I'm afraid|Unfortunately]]">

<#function thing booking><#return (booking.product == "flight")?then("flight ", w.thing() + {"cruise": " on the ", "tickets": " for ", "vehicle": " of the "}[booking.product]!" at ") + booking.name></#function>

<#-- A booking, as the object of "book" or "order". -->
<#function described booking>
  <#local chosen = booking.choices, name = booking.name, day = booking.startsAt.toLocalDate()>
  <#switch booking.product>
    <#on "flight"><#return "flight ${name} on ${day} for ${w.people(trip.party())}">
    <#on "stay"><#return "a room at ${name} from ${day} to ${chosen.endDate}">
    <#on "vehicle"><#return "the ${name} from ${day} to ${chosen.endDate}">
    <#on "table", "bar_table"><#return "a table for ${chosen.people} at ${name} on ${day} at ${w.clock(chosen.time)}" + chosen.upgraded?then(", with the VIP room", "")>
    <#on "tickets"><#return "${counted(chosen.people, 'ticket')} in the ${chosen.optionId} section for ${name} on ${day}">
    <#on "cruise"><#return "one ${chosen.optionId} cabin for ${w.people(chosen.people)} on the ${name}, sailing on ${day}">
    <#on "kayak"><#return "a rental at ${name} for ${chosen.hours} hours on ${day}, from ${w.clock(chosen.time)}">
    <#default><#return "${w.items(chosen)} from ${name}, for ${(booking.product == 'delivery')?then('delivery', 'pickup')}">
  </#switch>
</#function>

<#function price booking>
  <#if booking.choices.items?has_content><#return "The items come to ${dollars(booking.price.subtotal)}, before any discount, tax and fees."></#if>
  <#return "The total [[is|comes to]] ${dollars(booking.price.total)}.">
</#function>

<#function best answers>
  <#local first = answers[0], rule = {"rating": "best-rated", "price": "cheapest", "time": "earliest"}[wish.order]>
  <#local nearest = wanted == "sights" && outing.centre??>
  <#return nearest?then("The attraction nearest to ${outing.centre.name}", "The ${rule} ${w.noun()} that [[fits|meets your conditions]]") + " is ${first.name}"
    + (wish.order == "rating")?then(", with a rating of ${told['its rating']!}.", ", at a listed price of ${told['its listed price']!}.")
    + (answers?size == 2)?then(" The runner-up is ${answers?last.name}.", "")>
</#function>

<#list changes as step>
<#assign booking = step.result>
<#if wanted == "cancel">
<@change step "${offer} cancel your ${thing(booking)}, with a refund of ${step.terms[1]}." "I have cancelled your ${thing(booking)}, and your refund is ${step.terms[1]}."/>
<#elseif wanted == "change">
<@change step
  "${offer} change your ${w.thing()} to ${described(booking)}. ${price(booking)}"
  "I have changed your ${w.thing()} to ${described(booking)}. ${price(booking)} The reference is still ${booking.reference}."/>
<#else>
<@change step
  "${offer} ${w.verb()} ${described(booking)}. ${price(booking)}"
  "I have ${w.verb()}ed ${described(booking)}. [[The|Your]] reference is ${booking.reference}."/>
</#if>
</#list>

<#if wanted == "book">
== ask it
[[Certainly.|Of course.|Happy to help.]] [[How would you like to pay?|Which payment method would you like to use?]]
</#if>
<#if wanted == "sights">
== answer it
${best(outing.answers)}
<#elseif wanted == "browse">
== answer it
${best(wish.ranked[0..<count])}
<#elseif wanted == "withdraw">
== answer it
[[As you wish,|Understood:]] I have not ${w.verb()}ed the ${w.thing()}.
<#elseif wanted == "book" && plan.twist == "withdraw">
== answer it
I found ${described(plan.first)}. ${price(plan.first)}
== reply it
[[Shall I|Would you like me to]] ${w.verb()} it?
<#elseif wanted == "book" && plan.twist == "correct">
== reply it
${offer} ${w.verb()} ${described(plan.first)}. ${price(plan.first)} ${goAhead}
<#elseif plan.twist == "over_limit">
== answer it
The total for ${described(plan.first)} is ${dollars(plan.first.price.total)}. That is [[over|above]] your limit of ${dollars(plan.limit)}, so I have not booked ${plan.listing.name}.
<#elseif plan.twist == "within_limit">
== explain it
${plan.listing.name} comes within your limit of ${dollars(plan.limit)}.
<#elseif plan.twist == "sold_out">
== explain it
${sorry} ${wish.ranked[0].name} is sold out, so I looked at the next one that fits.
<#elseif plan.twist == "ineligible">
== answer it
${sorry} I cannot book ${plan.listing.name}, because it needs a ${(plan.product() == "cruise")?then("passport", "driver's license")} and your profile has none on file.
<#elseif plan.twist == "too_late">
== answer it
${sorry} I cannot cancel your ${thing(plan.first)}, because it is already ${(plan.product() == "delivery")?then("out for delivery", "being prepared")}.
<#elseif plan.twist == "keep_if_fee">
== answer it
Cancelling your ${thing(plan.first)} is not free: you would lose ${told["what cancelling would cost"]}. [[As you asked, the booking stays as it is.|So I am leaving the booking as it is.]]
<#elseif plan.twist == "cancel_if_free">
== explain it
Cancelling is free, so you get all of your money back.
</#if>
