# Dormant accounts

## When an account becomes dormant

An account in which the customer has made no transaction for ${bank.notices.dormantAfterMonths} months is marked dormant, or inoperative.

## What is restricted

It cannot fund a deposit, receive the proceeds of one or be given a cheque book. Its balance is safe and can still be seen.

## Reactivation

The customer asks for it in chat or at a branch. The home branch then calls to confirm their identity. There is no fee.

## Unclaimed money

After ten years the balance goes to the Reserve Bank's Depositor Education and Awareness Fund. The owner can still claim it through the bank.
