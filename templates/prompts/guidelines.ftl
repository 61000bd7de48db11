<#-- What follows the policy in the agent's prompt, with --guidelines. -->
These guidelines come from earlier conversations. Follow them where they apply. If one conflicts with the policy, the policy wins.

<#list rules as rule>
- ${rule}
</#list>
