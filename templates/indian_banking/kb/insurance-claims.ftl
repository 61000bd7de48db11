# Insurance claims

## Claim documents and deadline

To file a health or accident claim, submit the claim form, the hospital's bills and discharge summary, the doctor's reports and an identity document. These papers are required within ${bank.notices.claimNoticeDays} days of opening the claim.

## Who decides

The bank passes the papers on, and the insurer decides. Opening a request does not mean that it will pay.

## Lapsed policies

A policy whose premium was not paid covers nothing until the insurer revives it.
