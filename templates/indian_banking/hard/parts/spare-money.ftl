<#include "../asks.ftl">
<@asks "spare">
[[One last thing.|Finally, this.]] Put as much as I can spare from my account ending ${savings} into a new fixed deposit, in whole thousands.
I never want that account to drop below its minimum balance.
</@asks>
<@tells "tenure">Make it for ${months(tenure)}.</@tells>
== ask spare
For how many months would you like it?
