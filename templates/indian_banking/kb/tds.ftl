# TDS on deposit interest

## TDS threshold

Tax is deducted at source when a customer's interest on fixed and recurring deposits (FD and RD) exceeds ${rupees(bank.notices.tdsThreshold)} in a financial year. For a senior citizen the limit is ${rupees(bank.notices.tdsSeniorThreshold)}. Interest from all branches is added up.

## Rate of deduction

Once the limit is crossed, ${percent(bank.notices.tdsPercent)} is deducted from the whole of the year's interest, or twice that if the bank has no PAN on record.

## Declaring that no tax is due

A customer whose total income bears no tax can give the branch a declaration to that effect at the start of each financial year, and nothing is then deducted.

## Certificates

A certificate of the tax deducted is issued each quarter. Maturity amounts and closure quotes are shown before tax.
