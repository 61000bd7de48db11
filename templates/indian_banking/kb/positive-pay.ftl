# Positive pay

## Cheques that need positive pay

A cheque for ${rupees(bank.notices.positivePayThreshold)} or more must be confirmed to the bank in advance. Below that amount, confirmation is optional.

## What to confirm

Give the cheque's number, date and amount, and the payee's name, exactly as written on the leaf.

## When and where

Confirm in the app or at a branch, at least one working day before the cheque is presented. It cannot be done in chat.

## If it is not confirmed

The cheque may be returned unpaid, and the payee will have to present it again.
