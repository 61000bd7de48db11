# Card controls

## Channels and regions

Cash machines (ATM), online payments and shops (POS) can each be switched on or off, separately for domestic and international use. New cards are off abroad.

## Highest daily limits

The customer can set a limit of up to ${rupees(bank.cards.atmCap)} for cash, ${rupees(bank.cards.onlineCap)} online and ${rupees(bank.cards.posCap)} in shops.

## Why a card is declined

Common causes are a frozen or expired card, a channel that is switched off, a limit that has been reached, and too little money. More than one may apply.
