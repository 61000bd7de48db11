package dev.parley.domains.travel.rows;

import java.util.Locale;

/** A way to pay. */
public enum Payment {
  POINTS,
  CREDIT_CARD,
  DEBIT_CARD,
  GIFT_CARD;

  /** Such as "credit card". */
  public String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
