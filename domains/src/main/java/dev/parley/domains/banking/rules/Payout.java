package dev.parley.domains.banking.rules;

/** When a fixed deposit pays its interest. */
public enum Payout {
  CUMULATIVE,
  MONTHLY,
  QUARTERLY;

  /** Months between payments; 0 if all is paid at maturity. */
  public int intervalMonths() {
    return switch (this) {
      case CUMULATIVE -> 0;
      case MONTHLY -> 1;
      case QUARTERLY -> 3;
    };
  }
}
