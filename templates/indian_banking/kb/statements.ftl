# Statements

## Ordering one

A duplicate statement can be ordered free of charge for any period up to today.

## Delivery

It goes to the registered e-mail address, or can be downloaded from a link that works for ${bank.service.downloadDays} days.

## For a visa or a loan application

Statements are digitally signed. If an embassy insists on a stamp, any branch will stamp a printed copy.
