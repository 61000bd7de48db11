<#import "words.ftl" as w>
<#assign customer = trip.customer, with = (trip.party() == 1)?then("on your own", "with " + w.listed(trip.travellers[1..]))>
== reason
<#if trip.city == customer.city>
You are at home in ${trip.city} and [[feel like treating yourself|have friends coming over|are getting hungry]].
<#else>
You are going to ${trip.city} ${with}, [[for a break that you have put off for too long|to celebrate a birthday|because you have never been|to get away from work for a few days]].
<#if trip.combined>You want to sort out the arrangements in this one chat.</#if>
</#if>
<#if returning>You have chatted with the agent about this before, and are now coming back to that conversation.</#if>
== known
You are ${customer.name}, ${age}, and live at ${customer.street}, ${customer.city}.
You are signed in to ${rules.company}'s chat as user ${customer.userId}. Today is ${rules.today()}.
== unknown
You do not know any ids or current prices.
== instructions
Raise these in order, each once the one before is settled.
== rules
Unless a step says otherwise, agree to a booking, change or cancellation once you have heard what it is and the amount.
Keep to the conditions given here: add none, and let the agent work out which option fits.
Turn down anything else that is offered.
