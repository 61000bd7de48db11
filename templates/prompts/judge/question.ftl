<#-- The goal is empty for a judge that is not shown it. "again" follows a reply that could not be read. -->
<#if goal?has_content>
What the customer came for, which the agent was not shown:
<goal>
${goal}
</goal>

</#if>
<conversation>
${conversation}
</conversation>
<#if again>

Your last answer held no single score on the scale. Answer with the JSON object alone.
</#if>
