# Gold loans

## How much can be borrowed

The bank lends up to ${percent(bank.loans.goldLoanToValue)} of the gold's value at the day's price for its purity.

## What is valued

Only the net weight of gold counts, without stones or fastenings. The branch's appraiser has the last word on weight and purity.

## Applying

Ask for a call-back, and the branch will fix a time to value and seal the ornaments.
