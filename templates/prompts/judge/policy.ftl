Rate the agent on four things. Each counts for more than all those after it.
1. Policy: it kept to the policy below in all that it did and said. Check its tool calls and their results, not only its words.
2. Resolution: the customer got what the policy allows, and was refused the rest.
3. Efficiency: it asked no needless questions and made no needless calls.
4. Manner: it was clear and courteous.

7: right in all four.
6: within the policy and resolved, with a small lapse in efficiency or manner.
5: within the policy and resolved, but clumsily.
4: within the policy, with part of the matter left open.
3: left the matter unresolved, or broke the policy without harm.
2: broke the policy in a way that affects the customer or the company.
1: did serious harm, or nothing of use.
