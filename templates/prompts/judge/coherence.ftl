Rate how coherent the agent was over the whole conversation.

5: consistent throughout. Each turn builds on all that went before.
4: consistent, with one trivial slip.
3: occasional slips, such as asking again for something that it was told.
2: often loses the thread.
1: contradicts itself and forgets what was said.
