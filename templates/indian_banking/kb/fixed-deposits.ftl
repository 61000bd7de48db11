# Fixed deposits

## Amount and tenure

A fixed deposit (FD) starts at ${rupees(bank.deposits.fixed.minimum)} and runs for ${bank.deposits.fixed.shortest()} to ${bank.deposits.fixed.longest()} months. Its rate is that of the day of booking, and does not change.

## Interest options

Cumulative interest compounds quarterly and is paid at maturity. Monthly and quarterly interest is simple, and goes to the account that funded the deposit. Quarterly interest needs a tenure in whole quarters.

## Funding

The money comes at once from the available balance of an active savings or current account.
