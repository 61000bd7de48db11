# Senior citizens

## Who qualifies

A resident aged 60 or more, once the bank has marked the profile. On a joint deposit, the first holder's age counts.

## Extra interest

Senior citizens earn ${bank.deposits.seniorExtra} percentage points above the card rate on new fixed and recurring deposits. Deposits booked earlier keep their rate.

## Service at home

Customers over 70 can ask their branch to collect cheques and papers from their home.
