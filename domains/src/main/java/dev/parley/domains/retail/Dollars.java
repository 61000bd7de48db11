package dev.parley.domains.retail;

import dev.parley.value.Money;

/**
 * The shop's rows hold dollars as doubles, because upstream's outputs show their rounding errors.
 * In generated data each is the double nearest to whole cents, so these conversions lose nothing.
 */
public final class Dollars {
  private Dollars() {}

  public static double of(Money amount) {
    return amount.minor() / 100.0;
  }

  public static Money money(double dollars) {
    return new Money(Math.round(dollars * 100));
  }
}
