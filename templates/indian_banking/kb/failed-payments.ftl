# Failed payments

## Reversal time for a failed UPI payment

When a UPI transaction is debited but not credited to the beneficiary, the money is refunded automatically within ${bank.notices.upiReversalDays} days. A complaint can be raised once this timeline has passed.

## Cash not dispensed

If an ATM debits the account and gives no cash, the amount comes back within a week.

## Money sent to the wrong person

A transfer that reached the account which the customer entered has not failed. The bank can only ask the receiver's bank to seek its return.
