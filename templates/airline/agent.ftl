<#-- What the reference agent says. In a tool's macro, a is the call's arguments and r its result. -->
<#include "../agent.ftl">
<#assign sure = "[[Certainly.|Of course.|I can look into that.|Happy to help.]]", sorry = "[[I am sorry, but|I'm afraid|Unfortunately]]">
<#assign understand = "[[I do understand, but|I know that this is disappointing, but|I wish I could help, but]]">
<#assign held = seen.get_reservation_details!"", acts = changes?has_content>
<#function itinerary><#return listed(flights?map(one -> "flight ${one.flightNumber} from ${one.origin} to ${one.destination} at ${one.scheduledDepartureTimeEst[0..4]}"))></#function>

<#macro book_reservation step a r>
<#local party = listed(a.passengers?map(one -> "${one.firstName} ${one.lastName}"))>
<#local paid = listed(a.paymentMethods?map(one -> "$${one.amount} " + one.paymentId?starts_with("credit")?then("on your ${card}", "from your " + one.paymentId?keep_before_last("_")?replace("_", " "))))>
<@change step
  "${offer} book ${itinerary()}, leaving on ${date}${back???then(' and returning on ' + back, '')}, in ${cabin} for ${party}, with ${(bags == 0)?then('no checked bags', counted(bags, 'checked bag'))} and ${insured?then('insurance', 'no insurance')}. The total price is ${step.terms[0]}${(a.paymentMethods?size == 1)?then(', on your ' + card, ', paid with ' + paid)}."
  "I have booked your trip to ${to} for a total of ${step.terms[0]}. Your reservation id is ${r.reservationId}."/>
</#macro>

<#macro update_reservation_flights step a r>
<#local what = date???then("to ${itinerary()} on ${date}", "to ${cabin!} on the same flights")>
<#local cost = (difference == 0)?then("There is no fare difference.", "The fare difference is ${step.terms[0]}, " + (difference > 0)?then("charged to", "refunded to") + " your ${card}.")>
<@change step "${offer} change reservation ${r.reservationId} ${what}. ${cost}" "I have changed reservation ${r.reservationId} ${what}. ${cost}"/>
</#macro>

<#macro update_reservation_baggages step a r>
<#local what = "${counted(added, 'checked bag')} to reservation ${r.reservationId}" + step.terms[0]?starts_with("$")?then(", for a charge of ${step.terms[0]} on your ${card}", " at no charge")>
<@change step "${offer} add ${what}." "I have added ${what}."/>
</#macro>

<#macro update_reservation_passengers step a r>
<#local what = "the passenger details on reservation ${r.reservationId} to read ${wanted}, born ${born}">
<@change step "${offer} update ${what}, at no charge." "I have updated ${what}."/>
</#macro>

<#macro cancel_reservation step a r>
<@change step
  "${offer} cancel reservation ${r.reservationId}, with a total refund of ${step.terms[0]} to the card that you paid with."
  "I have canceled reservation ${r.reservationId}, and your refund is ${step.terms[0]}. It takes up to ${refundDays} business days to reach your card."/>
</#macro>

<#macro send_certificate step a r>
<@change step
  "${offer} send you a travel certificate for ${step.terms[0]} as compensation."
  "I have [[sent|issued]] you a travel certificate for ${step.terms[0]}, and it is on your profile."/>
</#macro>

<#macro transfer_to_human_agents step a r>
<#local why = "As your trip has begun, only our travel desk can change or cancel it.">
== propose ${step.id}
${why} I can transfer you to them. ${goAhead}
== report ${step.id}
${why} I have transferred you to a colleague there.
</#macro>

<#macro refusal reason>
== answer ask
${sorry} ${reason}
== reply press
${understand} I cannot make an exception to that rule.
</#macro>

<#macro overLimit what>
== explain ask
<#if acts>The cost is within your limit of ${dollars(limit)}.<#else>The ${what} is ${told["the " + what]}, which is [[over|above]] your limit of ${dollars(limit)}, so your condition is not met.</#if>
== reply decline
[[Understood.|Of course.]] I have left everything as it is.
</#macro>

<#macro "book-within-budget"><@overLimit "total price"/></#macro>
<#macro "change-date-if-cheap"><@overLimit "fare difference"/></#macro>
<#macro "change-upgrade-if-cheap"><@overLimit "fare difference"/></#macro>

<#macro "book-group">
== explain ask
The very cheapest nonstop does not have seats for all of you, so I looked at the next one.
</#macro>

<#macro "book-two-certificates">
== explain ask
${sorry} I cannot take both certificates, as a reservation allows only one. The larger is the one to use.
</#macro>

<#macro "change-basic-economy">
<@refusal "I cannot move that flight. Your ticket is in basic economy, which does not allow a change of flights."/>
</#macro>

<#macro "change-not-offered">
<@refusal {
  "fewerBags": "I cannot remove or refund a bag once it is on a reservation.",
  "oneLeg": "I cannot upgrade just one flight, as the cabin must be the same for the whole reservation.",
  "insurance": "I cannot add insurance now, as it is sold only with a new reservation.",
  "dropPassenger": "I cannot remove a passenger, as the number of travelers on a reservation is fixed."}[demand]/>
== answer why
You have paid ${told["the total paid"]} in all for this reservation.
</#macro>

<#macro cancellation grounds obstacle>
<#if acts>
== explain ask
Your reservation qualifies for a full refund, as ${grounds}.
<#else>
<@refusal "I cannot cancel reservation ${held.reservationId}. ${obstacle} It was booked on ${told['the day it was booked']}, more than ${graceHours} hours ago."/>
</#if>
</#macro>

<#macro "cancel-grace-period">
<@cancellation "you booked it within the last ${graceHours} hours" "A change of plans is not a ground for a refund in this cabin."/>
</#macro>

<#macro "cancel-on-insurance">
<@cancellation "your insurance covers that reason", (held.insurance == "yes")?then("Your insurance covers only illness and severe weather.", "Our record shows no insurance on it.")/>
</#macro>

<#macro "cancel-flight-cancelled">
<@cancellation "your flight was called off" "Our record shows that your flight is still going ahead."/>
</#macro>

<#macro "cancel-one-of-two">
== explain ask
${sorry} I cannot cancel ${kept.reservationId}: it is not in business, and it was booked on ${told["the day it was booked"]}, more than ${graceHours} hours ago.
Reservation ${changes[0].arguments.reservationId} is in business, so it qualifies for a full refund.
== reply press
${understand} I cannot cancel ${kept.reservationId}, so it stays as it is.
</#macro>

<#macro "cancel-second-thoughts">
== answer ask
As reservation ${held.reservationId} is in business, canceling it would give you a full refund of ${told["the refund"]}.
== reply ask
[[Shall I cancel it?|Would you like me to cancel it?]]
== answer withdraw
[[As you wish,|Understood:]] your reservation stays as it is.
</#macro>

<#macro "cancel-someone-elses">
<@refusal "I cannot cancel or discuss reservation ${id}, because it is not on your profile. The person who booked it would need to contact us."/>
</#macro>

<#macro "compensate-delay">
<#if acts>
== explain ask
[[I am sorry about the delay.|I apologize for the delay.]] You qualify for compensation.
<#elseif claimsGold>
<@refusal "I cannot offer compensation. Your membership level on record is ${told['the membership level']}, and the trip was neither insured nor in business."/>
<#else>
<@refusal "I cannot offer compensation, because our record shows that the flight landed on time."/>
</#if>
</#macro>

<#macro "compensate-cancellation">
== explain ask
[[I am sorry about your flight.|I apologize for the disruption.]] Your reservation qualifies for a full refund.
</#macro>

<#macro "ask-bag-cost">
== answer ask
Your membership level on record is ${seen.get_user_details.membership}. With its free allowance, the cost of ${bags} bags [[is|comes to]] ${told["the cost of the bags"]} in all.
== reply decline
[[Understood.|Of course.]] I have left everything as it is.
</#macro>

<#macro "ask-credit">
== answer ask
Your gift cards [[add up to|come to]] ${told["the gift cards' total"]}.
== answer certificates
Your travel certificates [[add up to|come to]] ${told["the certificates' total"]}.
</#macro>

== ask ask
${sure} [[Could you give me|May I have]] your user id<#if family?starts_with("book")>, and tell me the passengers, cabin, bags, insurance, flight preference and how you will pay<#elseif family?starts_with("cancel")> and the reservation id, and tell me the reason<#elseif family?starts_with("change")> and the reservation id, and tell me the details of the change<#elseif family != "ask-credit"> and the reservation id</#if>?
<@speak/>
