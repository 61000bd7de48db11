# Deposit insurance

## Amount insured

If the bank fails, the Deposit Insurance and Credit Guarantee Corporation (DICGC) covers each depositor for up to ${rupees(bank.notices.depositInsurance)}. That limit is for principal and interest together, across all branches.

## What is covered

Savings and current accounts, fixed deposits and recurring deposits are all protected. Mutual funds and insurance policies bought through the bank are not.

## Joint accounts

Money held jointly is counted apart from money that either holder has alone, provided that the names, or their order, differ.

## Cost

The bank pays the premium. Depositors pay nothing and need not apply.
