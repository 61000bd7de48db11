<#-- The rules so far, and then one batch of drafts. -->
<#list rules as rule>
${rule?counter}. ${rule.text}<#if rule.trigger?has_content> (When: ${rule.trigger})</#if>
</#list>
