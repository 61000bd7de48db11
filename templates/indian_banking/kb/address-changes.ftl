# Address changes

## Proof of address: documents and deadline

To change or update an address, the customer must submit one document that shows the new one: Aadhaar, a passport, a driving licence, a voter's card, a registered rent agreement or a recent utility bill. This proof is required within ${bank.notices.addressProofDays} days, in the app or at any branch, or the request lapses.

## Until it is verified

The old address stays on record, and cards and cheque books still go there.

## Communication and permanent addresses

Post goes to the communication address. The permanent address is kept for KYC. Each is changed on its own.
