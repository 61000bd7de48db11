<#-- Phrases that the brief and the scripted customer share. "me" is true in the customer's own mouth. -->
<#function my me><#return me?then("my", "your")></#function>
<#function listed items><#if items?size == 1><#return items[0]></#if><#return items[0..<items?size - 1]?join(", ") + " and " + items?last></#function>
<#function clock time><#return ((time.hour + 11) % 12 + 1) + (time.minute == 0)?then("", ":" + time.minute) + (time.hour < 12)?then(" AM", " PM")></#function>
<#function people count><#return (count == 1)?then("1 person", count + " people")></#function>

<#function noun>
  <#local type = wish.type!"">
  <#switch wish.shelf>
    <#on "attractions"><#return (type + " attraction")?trim>
    <#on "restaurants"><#return (type + " restaurant")?trim>
    <#on "flights"><#return type + " flight">
    <#on "cruises"><#return (type + " cruise")?trim>
    <#on "kayak_rentals"><#return type + " rental">
    <#on "vehicles"><#return "rental " + type>
    <#default><#return type?has_content?then(type, {"bars": "bar", "cafes": "cafe", "dessert_shops": "dessert shop (not a bakery)", "bakeries": "bakery", "hotels": "hotel", "live_shows": "live show"}[wish.shelf])>
  </#switch>
</#function>

<#function showDays>
  <#local from = wish.from().get(), to = wish.to().get()>
  <#return from.plusDays(1).isEqual(to)?then("on ${from} or ${to}", "on any day from ${from} to ${to}")>
</#function>

<#-- The rule and the conditions that pick out one listing. -->
<#function choice me resumed = false>
  <#local text = "the " + {"rating": "best-rated", "price": "cheapest", "time": "earliest"}[wish.order] + " " + noun()>
  <#if wish.shelf == "flights">
    <#local text += " from ${plan.listing.city} to " + (plan.listing.city == trip.city)?then(trip.customer.city, trip.city)>
    <#local text += (plan.dates == "cruise_ends")?then(" on the day the cruise gets back", " on ${plan.first.choices.startDate}")>
    <#return text + wish.notBefore().isPresent()?then(", leaving after " + clock(wish.notBefore().get()), "")>
  </#if>
  <#if resumed>
    <#local text += wish.neighborhood???then(" in the ${wish.neighborhood} area", "")>
  <#elseif wish.shelf != "cruises">
    <#local text += " in " + wish.neighborhood???then("the ${wish.neighborhood} area of ", "") + trip.city>
    <#if wish.shelf == "live_shows"><#local text += " " + showDays()></#if>
  </#if>
  <#local has = wish.features>
  <#if wish.shelf == "cruises">
    <#local cabin = plan.first.choices.optionId>
    <#local text += " leaving ${trip.city} on ${trip.end}", has = has + ["aeiou"?contains(cabin[0])?then("an ", "a ") + cabin + " cabin available"]>
  </#if>
  <#if wish.seats().isPresent()><#local has = has + ["at least ${wish.seats().get()} seats"]></#if>
  <#return text + has?has_content?then(" with " + listed(has), "") + resumed?then(me?then(" (from the list you saved for me)", " (from the list that was saved last time)"), "")>
</#function>

<#function span me chosen>
  <#if plan.dates == "as_hotel"><#return "for the same dates as ${my(me)} hotel stay"></#if>
  <#return "from " + (plan.dates == "flight_lands")?then("the day ${my(me)} flight lands", "${chosen.startDate}") + " until ${chosen.endDate}">
</#function>

<#function items chosen><#return listed(chosen.items?map(item -> "${item.quantity} x ${plan.itemName(item.itemId)}"))></#function>

<#-- A whole booking of "what", as the object of "book" or "order". -->
<#function booking me what>
  <#local chosen = plan.first.choices, own = "in ${my(me)} name">
  <#switch plan.product()>
    <#on "flight"><#return "${what}, for " + listed([me?then("me", "yourself")] + trip.travellers[1..]) + (trip.party() == 1)?then(" alone", "")>
    <#on "stay"><#return "${what}, ${span(me, chosen)}, in the " + (plan.twist == "budget")?then("most expensive", "cheapest") + " available room for ${people(trip.party())}">
    <#on "vehicle"><#return "${what}, ${span(me, chosen)}, with ${me?then('me', 'you')} as the driver">
    <#on "table", "bar_table">
      <#return "a table for ${chosen.people} at ${what}, for ${clock(chosen.time)} on " + (plan.dates == "show_night")?then("the day of the show", "${chosen.startDate}") + ", ${own}">
    <#on "tickets"><#return "${chosen.people} ${(chosen.people == 1)?then('ticket', 'tickets')} in the ${chosen.optionId} section for ${what}, ${own}">
    <#on "cruise"><#return "${what}: one ${chosen.optionId} cabin for ${people(chosen.people)}, ${own}">
    <#on "kayak"><#return "${what}, " + (plan.listing.type?contains("tandem"))?then("one boat for two", "just for " + me?then("me", "you")) + ", for ${chosen.hours} hours from ${clock(chosen.time)} on ${chosen.startDate}">
    <#default>
      <#local when = (plan.product() == "delivery")?then("delivered to ${my(me)} home at ${trip.customer.street}", "for pickup " + trip.combined?then("on ${chosen.startDate}", "today"))>
      <#return "${items(chosen)} from ${what}, ${when}" + chosen.promoCode???then(", with promo code ${chosen.promoCode}", "")>
  </#switch>
</#function>

<#function verb><#return plan.first.choices.items?has_content?then("order", "book")></#function>

<#-- Empty where nothing is asked about payment. -->
<#function payment me>
  <#local chosen = plan.first.choices>
  <#if !chosen.cardLastFour?? && !chosen.payments?has_content><#return ""></#if>
  <#local card = my(me) + (chosen.cardLastFour??)?then(" credit card ending in ${trip.card}", (trip.payment == "credit_card")?then(" credit card", " debit card"))>
  <#return me?then("I'll pay with ", "Pay with ") + (chosen.payments?size == 2)?then("${my(me)} points first, and ${card} for anything left.", card + ".")>
</#function>

<#function spendsPoints><#return plan.first.choices.payments?size == 2></#function>

<#function conditions me>
  <#if plan.hasFallback><#return "If that one is sold out, take the next " + {"rating": "best-rated", "price": "cheapest", "time": "earliest"}[wish.order] + " one that fits."></#if>
  <#if plan.twist == "budget">
    <#return (plan.product() == "stay")?then("The room must keep ${my(me)} flight out and the hotel", "Count only vehicles that keep ${my(me)} hotel and the rental") + " within ${dollars(plan.limit)} in total, fees included.">
  </#if>
  <#if plan.limit??>
    <#return "But only if it comes to no more than ${dollars(plan.limit)} in all. If it is more, " + me?then("just tell me its name and the total; I don't want another one.", "just get its name and the total, and take nothing in its place.")>
  </#if>
  <#return "">
</#function>

<#-- What differs between the booking as first wanted and as last wanted. -->
<#function difference>
  <#local before = plan.first.choices, after = plan.last.choices>
  <#switch plan.product()>
    <#on "stay"><#return "check out a day later, on ${after.endDate}">
    <#on "vehicle"><#return "keep the vehicle a day longer, until ${after.endDate}">
    <#on "flight"><#return "take the same flight on ${after.startDate} instead">
    <#on "cruise"><#return "take the same cruise a week later, on ${after.startDate}">
    <#on "kayak"><#return "make the rental ${after.hours} hours long">
    <#on "tickets"><#return "make it ${after.people} tickets in all, as a friend is coming along">
    <#on "table"><#return "make the table for ${after.people}, as a friend is coming along">
    <#on "bar_table"><#return after.upgraded?then("add the VIP room", "make the table for ${after.people}, as friends are coming along")>
    <#default><#return "make the whole order ${items(after)}">
  </#switch>
</#function>

<#function thing>
  <#return {"bar_table": "bar reservation", "cafe_order": "cafe order", "cruise": "cruise", "dessert_order": "dessert order", "flight": "flight", "table": "restaurant reservation", "pickup": "pickup order", "delivery": "delivery order", "stay": "hotel stay", "kayak": "kayak rental", "tickets": "show booking", "vehicle": "vehicle rental"}[plan.product()]>
</#function>

<#-- A booking that already exists, as the customer refers to it. -->
<#function existing me>
  <#if plan.twist == "return_to_change"><#return "the ${thing()} " + me?then("you booked for me", "that was booked") + " last time"></#if>
  <#if plan.twist?starts_with("then_")><#return "the ${thing()} " + me?then("you just set up for me", "from earlier in this chat")></#if>
  <#return "${my(me)} ${thing()}" + ({"flight": " ", "cruise": " on the ", "tickets": " for ", "vehicle": " of the "}[plan.product()]!" at ") + plan.listing.name>
</#function>

<#function opening>
  <#if number != 1><#return ""></#if>
  <#return returning?then("I'm back. ", "") + trip.combined?then("I'm planning a trip to ${trip.city}, and have a few things to sort out. ", "")>
</#function>
