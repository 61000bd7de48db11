# Lost and stolen cards

## Freezing a misplaced card

A freeze stops all use at once and can be lifted at any time. It suits a card that will probably turn up.

## Blocking

A block is permanent. It is for a card that is lost, stolen, damaged or misused, and it stays even if the card is found.

## Replacement

A new card has a new number, and reaches the registered address about ${bank.cards.replacementDays} days after the request is approved. There is no fee.
