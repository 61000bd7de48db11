<#-- One conversation as the agent saw it. The failed checks are named by kind, never by value. -->
<#assign meanings = {
  "ending": "the conversation did not come to a proper end",
  "end_state": "the records did not end up as they should",
  "db": "the records did not end up as they should",
  "env_assertion": "the customer's problem was not put right",
  "procedure": "a required step was left out, or done out of order",
  "action": "a required step was left out",
  "unrequested": "something was done that the customer had not asked for",
  "approval": "a change was made before the customer had heard its terms and agreed",
  "facts": "the customer was not told something that they had to be told",
  "communicate": "the customer was not told something that they had to be told",
  "truth": "the agent said something that was untrue or made up",
  "conclusion": "the customer was not given the right yes or no, or was not told of a refusal",
  "reader": "the customer was left with a wrong understanding",
  "nl_assertion": "the conversation did not go as the policy demands"
}>
<#if customer?has_content>
${customer}

</#if>
<conversation>
${conversation}
</conversation>

<#if passed>
This conversation passed.
<#else>
This conversation failed.
<#list failedChecks as check>
- ${meanings[check]}
</#list>
</#if>
