# Renewal of deposits

## Choices at maturity

A deposit can be left unrenewed, renewed for its principal with the interest paid out, or renewed for principal and interest together.

## Rate on renewal

A renewed deposit runs for the same tenure again, at the rate on the card on its maturity date.

## Changing the instruction

The instruction can be changed free of charge until the day before maturity. After that the deposit can only be closed.
