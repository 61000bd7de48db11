<#--
What every domain's agent.ftl shares. That file has a macro for each tool that changes something, named after the tool,
and one for each family that has more to say. docs/generator.md lists the headings and the values that they can use.
-->
<#assign goAhead = "[[Shall I go ahead?|Would you like me to go ahead?|May I proceed?|Do you want me to go ahead with that?]]">
<#assign offer = "[[I can|I would like to|I am ready to]]", done = "[[Done.|That is done.|Thank you.|]]">
<#function listed items><#if items?size == 1><#return items[0]></#if><#return items[0..<items?size - 1]?join(", ") + " and " + items?last></#function>
<#function counted count noun><#return "${count} ${noun}" + (count == 1)?then("", "s")></#function>

<#macro change step proposal report>
== propose ${step.id}
${proposal} ${goAhead}
== report ${step.id}
${done} ${report}
</#macro>

<#macro speak>
<#list changes as step><@.vars[step.tool] step step.arguments step.result/></#list>
<#if .vars[family]??><@.vars[family]/></#if>
</#macro>
