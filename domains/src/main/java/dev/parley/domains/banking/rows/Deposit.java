package dev.parley.domains.banking.rows;

import dev.parley.value.Money;
import java.math.BigDecimal;
import java.time.LocalDate;

/** A fixed or recurring deposit. */
public sealed interface Deposit extends Owned permits FixedDeposit, RecurringDeposit {
  /** A matured deposit earns nothing more, and waits to be closed. */
  enum Status {
    ACTIVE,
    MATURED,
    CLOSED
  }

  /** What happens on the maturity date. */
  enum Renewal {
    NO_RENEWAL,
    RENEW_PRINCIPAL,
    RENEW_PRINCIPAL_INTEREST
  }

  String depositId();

  BigDecimal rate();

  LocalDate maturityDate();

  Money maturityAmount();

  Renewal maturityInstruction();

  Status status();

  String payoutAccount();

  /** What the customer has put in so far. */
  Money paidIn();

  /** Simple interest at {@code rate} on each sum for the days it has been held. */
  Money interestUpTo(LocalDate date, BigDecimal rate);

  /** Interest that has already gone to the customer. */
  Money interestPaidBy(LocalDate date);
}
