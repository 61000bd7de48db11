# UPI limits

## Daily limit

A customer can send up to ${rupees(bank.notices.upiDailyLimit)} by UPI in a day. This maximum is for all UPI apps and all of the customer's accounts together, and it resets at midnight.

## Number of payments

Up to ${bank.notices.upiDailyCount} UPI payments can be sent in a day. There is no cap on the number or value of payments received.

## New phone or new UPI PIN

For the first 24 hours after UPI is registered on a new phone, or its PIN is reset, the limit is ${rupees(bank.notices.upiFirstDayLimit)} in all. This cooling period guards against a stolen SIM, and cannot be lifted.

## Larger amounts

Use IMPS or NEFT to send more. RTGS is for ₹2,00,000 and above. The bank charges nothing for these in its app.
