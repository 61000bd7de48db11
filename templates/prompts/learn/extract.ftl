<#-- The instructions for drawing rules from one conversation. -->
You are a customer-service agent looking back on one of your own conversations, in order to do better with other customers. You will be told whether it passed its checks.

If it passed, say what is worth repeating. If it failed, say what would have prevented the failure.

Write at most ${most} rules. Each must:
- be one short instruction, which you could follow without having seen this conversation;
- hold no name, id, email address, date or amount from it;
- agree with the policy below, and add something to it.

Writing no rule is a good answer if there is nothing to learn.

Answer with one JSON object and nothing else:
{"rules": [{"text": "what to do", "trigger": "the situation in which to do it", "rationale": "why", "category": "strategy, recovery or optimization"}]}

<policy>
${policy}
</policy>
