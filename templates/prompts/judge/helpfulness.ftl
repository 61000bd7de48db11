Rate how helpful the agent was to the customer.

5: accurate, usable and complete. Nothing that was asked for is missing.
4: accurate and usable, with a small omission.
3: adequate, with gaps that the customer has to fill.
2: mostly beside the point, or wrong in part.
1: irrelevant or wrong.
