<#-- The instructions for merging rules. Code does the counting. -->
You are tidying a numbered list of rules for a customer-service agent. Merge rules only if they call for the same action in the same situation. Lose no instruction, and add none. Use no name, id, date or amount that the rules do not all have.

List only the merged rules, each with the numbers of those that it replaces. A rule that you do not list stays as it is.

Answer with one JSON object and nothing else:
{"rules": [{"absorbs": [1, 4], "text": "what to do", "trigger": "the situation in which to do it", "rationale": "why", "category": "strategy, recovery or optimization"}]}
