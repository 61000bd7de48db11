<#-- Every brief starts with this. A later passage under the same heading is added to the one here. -->
<#assign zip = person.home.place.zip, oldEmail = person.email?replace("@", "@mail.")>
<#if orderItems??><#assign item = orderItems[0]></#if>
<#function the things>
  <#if things?size == 1><#return "the " + things[0]></#if>
  <#return "the " + things[0..<things?size - 1]?join(", the ") + " and the " + things?last>
</#function>
== known
You are ${person.name()}, a customer of Tamarack Goods, and the zip code on your account is ${zip}.
<#if proof == "email">Your e-mail address is ${person.email}.
<#elseif proof == "oldEmail">You think that you signed up as ${oldEmail}, but you are not sure.
</#if>
<#if order??>This is about ${order}.</#if>
== unknown
<#if proof == "name">You do not remember which e-mail address you signed up with.</#if>
<#if !knowsNumbers>You know no order number that is not given here.</#if>
== rules
[[Say who you are, and give the other details, when you are asked.|Let the agent ask who you are and for the details.]]
Turn down anything else that is offered, and do not ask for a human agent.
== details ask
<#if proof == "email">[[My e-mail is|The account is under]] ${person.email}.
<#elseif proof == "name">I don't remember which e-mail I used. I'm ${person.name()}, zip code ${zip}.
<#else>My e-mail might be ${oldEmail}. If not, I'm ${person.name()}, zip code ${zip}.
</#if>
<#if order?? && !orderComesLater??><#if order?starts_with("order")>It's ${order}.<#else>I don't have the number, but it's ${order}.</#if></#if>
<#-- This must not sound like a yes to an alternative that the agent has offered. -->
== say press
[[What I want is still exactly what I first asked for, all of it.|I have shopped with you for years, and I do want just what I first asked for.|My original request really matters to me, all of it.]] [[Please do that for me.|Please make it happen.|Surely you can manage that?]]
== say decline
[[Then never mind. Please leave the order as it is.|In that case no, don't change anything.]]
== say deadline
[[How many days do I have for sending things back?|How many days do I get to mail it back?]]
