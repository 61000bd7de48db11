# Cheque services

## Stopping a cheque

A stop payment takes effect at once, costs nothing and cannot be lifted. A cheque that has cleared cannot be stopped.

## Ordering a cheque book

Books have 10, 25, 50 or 100 leaves, and reach the registered address in ${bank.service.chequeBookDays} days.

## Validity

A cheque is good for three months from the date written on it.
