# Loan foreclosure

## What is payable

Closing a loan early costs the outstanding principal, interest from the last due date to the day of payment, and any charge.

## Charges

Personal and gold loans carry a prepayment charge of ${percent(bank.loans.foreclosureCharge)} of the principal, plus ${percent(bank.loans.gst)} GST on it. Home loans carry none.

## How it is done

The customer raises a request, and the loans team takes the money from their account and issues a no-dues certificate. EMIs go on until then.
