# Early closure of deposits

## Penalty

A deposit that is broken before maturity earns its contract rate less ${bank.deposits.closurePenalty} percentage points, as simple interest for the days held.

## Interest already paid

Monthly or quarterly interest was paid at the full rate, so premature withdrawal takes the excess back from the payout.

## How the money is paid

The whole deposit is closed, and the payout is credited at once. Part withdrawal is not offered, and a closure cannot be undone.
