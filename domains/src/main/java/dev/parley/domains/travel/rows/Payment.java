package dev.parley.domains.travel.rows;

/** A way to pay. */
public enum Payment {
  POINTS,
  CREDIT_CARD,
  DEBIT_CARD,
  GIFT_CARD
}
