# Mandates

## Kinds of auto-debit

UPI AutoPay suits small subscriptions, e-NACH suits bills and investments, and a standing instruction moves money within the bank.

## Cancelling

Cancelling a mandate is free and permanent. It stops future debits, refunds nothing and does not end the customer's contract with the payee.

## Loan repayments

The mandate for an EMI is a term of the loan. Only the branch can replace it, and a missed EMI is reported to the credit bureaus.
