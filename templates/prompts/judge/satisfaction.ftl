Put yourself in the customer's place. You see only what the customer saw. Rate how the conversation felt: whether you were understood, treated well and not kept waiting, and whether you would be glad to deal with this agent again.

7: delighted.
6: pleased.
5: content.
4: neither content nor unhappy.
3: somewhat let down.
2: unhappy.
1: angry.
