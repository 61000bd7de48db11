package dev.parley.generator.people;

import dev.parley.task.Conclusion;
import dev.parley.value.Money;

/** Conclusions that more than one business comes to. */
public final class Conclusions {
  private Conclusions() {}

  /** Which way a difference in price goes: the customer pays one that is positive. */
  public static Conclusion charged(Money difference) {
    String amount = new Money(Math.abs(difference.minor())).inDollars();
    return Conclusion.state(
            "Does the customer pay the difference of " + amount + ", rather than get it back?",
            difference.isPositive(),
            "charged",
            "difference of " + amount,
            amount)
        .impliedIf(true);
  }
}
