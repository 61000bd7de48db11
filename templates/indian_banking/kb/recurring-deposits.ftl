# Recurring deposits

## Instalment and tenure

A recurring deposit (RD) takes ${rupees(bank.deposits.recurring.minimum)} or more each month, for ${bank.deposits.recurring.shortest()} to ${bank.deposits.recurring.longest()} months. The first instalment is taken on booking, and the others on the same day of each month.

## How interest is earned

Each instalment compounds quarterly from the day it is paid, so the early ones earn the most.

## Changing the instalment

The instalment of a running RD cannot be changed. Close it and open another.
