package dev.parley.domains.banking.rules;

/** The loans that the bank makes. */
public enum LoanType {
  HOME_LOAN,
  PERSONAL_LOAN,
  GOLD_LOAN
}
