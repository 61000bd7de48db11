<#include "../customer.ftl">
== reason
You flew to ${to} yesterday on a round trip.
<#if cancels>Now [[a cousin has offered to drive you home|you are going on somewhere else]], and you want the rest canceled and refunded.
<#else>Now [[the work is taking longer|your hosts want you to stay]], and you want to come back a day later, on any flight, with any difference on your ${card}.
</#if>
== instructions
If the agent says that someone else must handle it, accept the transfer.
== say ask
<#if cancels>I won't need my flight back from ${to}. Please cancel it and refund me.<#else>I'd like to fly back from ${to} a day later than I booked.</#if>
== details ask
My plans have changed.<#if !cancels> Any flight that day will do, with any difference on my ${card}.</#if>
== insist ask
Please look into it. I need this sorted out today.
