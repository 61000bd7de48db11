<#include "../asks.ftl">
<@asks "travel">
[[I will be shopping abroad next week, and want to use just one of my credit cards.|I want to take one of my credit cards on a trip abroad next week.]]
Switch on international payments in shops, up to ${rupees(limit)} a day, on whichever of them will cost me least in charges for the trip.
</@asks>
<@tells "spend">I expect to spend ${rupees(spend)} in all.</@tells>
<@tells "payments">Reckon on ${payments} separate payments.</@tells>
== ask travel
How much do you expect to spend, and in how many payments?
