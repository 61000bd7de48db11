<#-- What the templates of the parts share. Each holds the customer's passages and the agent's. -->
<#macro asks label>
<#local words><#nested></#local>
<#if opening && early?? && !spoke??>
<#global spoke = true>
<#local words><@condition/> ${words}</#local>
</#if>
== say ${label}
${words}
== instructions
${opening?then("First", "Next")}, say this in your own words, leaving nothing out: "${words}"
</#macro>

<#-- A correction, which waits until the agent has shown what is in the way. -->
<#macro concedes label shown>
<#local words><#nested></#local>
== say ${label}
${words}
== instructions
Only if the agent tells you ${shown}, answer: "${words}"
</#macro>

<#macro tells topic>
<#local words><#nested></#local>
== tell ${topic}
${words}
== instructions
Only if you are asked about it, say: "${words}"
</#macro>

<#macro condition>
<#if early.binds>
I have just handed over a cheque of ${rupees(early.cheque)} on my account ending ${savings}, so whatever we do today, that account has to meet it, and also its auto-debits up to ${early.until} in full, with nothing coming in.
<#else>
I have just handed over a cheque of ${rupees(early.cheque)}, though that one is on my account at another bank, and I will move money over myself for this month's auto-debits, so leave nothing aside for either.
</#if>
[[Anyway, to business.|Now, to begin.]]
</#macro>
