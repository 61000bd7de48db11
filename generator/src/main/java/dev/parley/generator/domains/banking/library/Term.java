package dev.parley.generator.domains.banking.library;

import java.util.Arrays;
import java.util.List;

/** One figure of a product's terms, which circulars can change. */
public enum Term {
  FREE_WITHDRAWALS(Product.Kind.ACCOUNT, "Free cash withdrawals", 3, 4, 5, 6, 7),
  FREE_LEAVES(Product.Kind.ACCOUNT, "Free cheque books", 10, 25, 50, 100),
  MINIMUM_BALANCE(Product.Kind.ACCOUNT, "Minimum balance", 2_000, 5_000, 10_000, 15_000, 25_000),
  /** Days before a mandate's next debit in which it cannot be cancelled. */
  CANCELLING_NOTICE(Product.Kind.ACCOUNT, "Notice for cancelling a mandate", 0, 3, 6, 9),
  /** Days for which a cancelled mandate's debits can still be disputed. */
  LATE_DISPUTE(Product.Kind.ACCOUNT, "Disputing an auto-debit", 0, 0, 15, 30, 60),
  COMMITMENTS(Product.Kind.ACCOUNT, "Monthly commitments", 9_000, 12_000, 15_000, 18_000, 21_000),
  CASH_ABROAD(Product.Kind.CARD, "Cash limit abroad", 15_000, 20_000, 25_000, 30_000, 35_000),
  SHOPS_ABROAD(Product.Kind.CARD, "Shop limit abroad", 50_000, 65_000, 80_000, 95_000, 110_000),
  /** In hundredths of a per cent. */
  MARKUP(Product.Kind.CARD, "Foreign currency markup", 100, 150, 200, 250, 300, 350),
  FOREIGN_FEE(Product.Kind.CARD, "Fee for a payment abroad", 0, 25, 50, 75, 100, 125),
  DISPUTE_WINDOW(Product.Kind.CARD, "Time to dispute a card payment", 30, 45, 60, 75, 90),
  EXIT_CHARGE(Product.Kind.DEPOSIT, "Exit charge", 0, 0, 0, 750, 1_250, 1_750, 2_750, 3_500),
  /** In hundredths of a percentage point. */
  RENEWAL_BONUS(Product.Kind.DEPOSIT, "Renewal bonus", 5, 10, 15, 20, 30, 40);

  private final Product.Kind kind;
  private final String heading;

  @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
  private final List<Integer> values;

  Term(Product.Kind kind, String heading, Integer... values) {
    this.kind = kind;
    this.heading = heading;
    this.values = List.of(values);
  }

  static List<Term> of(Product.Kind kind) {
    return Arrays.stream(values()).filter(term -> term.kind == kind).toList();
  }

  Product.Kind kind() {
    return kind;
  }

  public String heading() {
    return heading;
  }

  /** What it can be, in rising order. A figure that is listed twice is drawn twice as often. */
  public List<Integer> figures() {
    return values;
  }

  int lowest() {
    return values.get(0);
  }

  public int highest() {
    return values.get(values.size() - 1);
  }
}
