# Chargebacks

## What a chargeback is

It is the card network's way of taking a payment back from a merchant, for goods that never came, a refund that was never paid or a double charge.

## Time to raise one

The customer must tell the bank within ${bank.notices.chargebackDays} days of the card payment.

## Evidence

Keep the receipt, the order confirmation and any messages with the merchant. The customer should try the merchant first.

## Outcome

The bank gives its first answer by the request's due date. A merchant who contests the claim can add several weeks.
