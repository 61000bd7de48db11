<#-- Every brief starts with this. A later passage under the same heading is added to the one here. -->
<#function count number thing><#return number + " " + thing + (number == 1)?then("", "s")></#function>
== known
You are ${person.name()}, of ${person.home.place.city}, ${person.home.place.state}. Your Larkspur Air user id is ${person.id}. Today is ${today}.
<#if trip??>This is about ${trip}.</#if>
== unknown
<#if trip?? && !knowsId>You do not have the reservation's id at hand.</#if>
== rules
[[Give your user id and the other details when you are asked for them.|Let the agent ask for your user id and the details.]]
Turn down anything else that is offered, and do not ask for a human agent.
== details ask
[[My user id is|The user id is|I'm ${person.name()}, user id]] ${person.id}.
<#if trip??><#if knowsId>It's ${trip}.<#else>I don't have the reservation id, but it's ${trip}.</#if></#if>
<#-- This must not sound like a yes to an alternative that the agent has offered. -->
== say press
[[What I want is still exactly what I first asked for, all of it.|I have flown with you for years, and I do want just what I first asked for.|My original request really matters to me, all of it.]] [[Please do that for me.|Please make it happen.|Surely you can manage that?]]
== say decline
[[That is more than I want to spend. Please leave things as they are.|No, not at that price. Don't book or change anything.]]
== say when
[[How long will the refund take?|How many days until I have the money back?]]
