# KYC renewal

## How often KYC is due

KYC must be updated every ${bank.notices.kycLowRiskYears} years for a low-risk customer, every ${bank.notices.kycMediumRiskYears} years for a medium-risk one and every ${bank.notices.kycHighRiskYears} years for a high-risk one. The period for this re-KYC runs from the last update. Most salaried people and pensioners are low risk.

## Papers accepted

Bring a passport, driving licence, voter's card or Aadhaar, with a PAN card or Form 60 and a recent photograph.

## If nothing has changed

A customer whose name and address are the same can sign a declaration at any branch, with no fresh papers. It cannot be done in chat.

## If it is overdue

No new deposit can be opened until the papers are brought up to date. Existing deposits go on earning interest.
