# Nomination

## Why name a nominee

The bank can pay a nominee without a court's order when a depositor dies. The nominee holds the money for the legal heirs.

## Adding or changing one

A nominee can be named when a deposit is booked, by full name and relationship. Any later change needs a signed form at a branch.

## After a death

Claims are handled by the bank's staff in person, who will ask for the death certificate and the claimant's identity papers.
