<#-- A returning customer's earlier conversation. -->
<#import "words.ftl" as w>
<#assign booked = plan?? && plan.twist == "return_to_change">
<#if booked>
== earlier book
Hello. Please ${w.verb()} ${w.booking(true, w.choice(true))}. ${w.payment(true)}
== earlier offer
That is ${plan.listing.name}, and it comes to ${dollars(plan.first.price.total)}. Shall I go ahead?
== earlier yes
Yes, please.
== earlier booked
Done. Your reference is ${plan.first.reference}.
== earlier leave
Thanks, that is all for now.
<#else>
== earlier browse
Hello. What ${wish.shelf?replace("_", " ")} do you have ${(wish.shelf == "cruises")?then("out of", "in")} ${trip.city}<#if wish.shelf == "live_shows"> ${w.showDays()}</#if>?
== earlier found
There are several<#if named?has_content>, among them ${w.listed(named)}</#if>. Shall I narrow them down for you?
== earlier leave
Not now, I have to run. Please keep that list for me.
</#if>
== earlier welcome
Of course. Everything is saved, so we can pick up from here whenever you are back.
