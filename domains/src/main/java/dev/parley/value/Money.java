package dev.parley.value;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** An amount in whole paise or cents. In JSON it is a number with two decimal places. */
@Api
public record Money(long minor) implements Comparable<Money> {
  public static final Money ZERO = new Money(0);

  /** Keeps sums of many amounts far from overflow. */
  private static final BigDecimal LARGEST = BigDecimal.TEN.pow(13);

  /** Whole rupees or dollars. */
  public static Money of(long major) {
    return new Money(Math.multiplyExact(major, 100));
  }

  /**
   * The same amount, with nothing rounded away.
   *
   * @throws IllegalArgumentException if it is finer than a paisa or absurdly large
   */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Money exactly(BigDecimal major) {
    if (major.abs().compareTo(LARGEST) > 0) {
      throw new IllegalArgumentException("is too large to be an amount of money");
    }
    if (major.stripTrailingZeros().scale() > 2) {
      throw new IllegalArgumentException("must have at most two decimal places");
    }
    return new Money(major.movePointRight(2).longValueExact());
  }

  /** The nearest amount, halves away from zero. */
  public static Money rounded(BigDecimal major) {
    return new Money(major.setScale(2, RoundingMode.HALF_UP).movePointRight(2).longValueExact());
  }

  @JsonValue
  public BigDecimal decimal() {
    return BigDecimal.valueOf(minor, 2);
  }

  public Money plus(Money other) {
    return new Money(Math.addExact(minor, other.minor));
  }

  public Money minus(Money other) {
    return new Money(Math.subtractExact(minor, other.minor));
  }

  public Money times(long count) {
    return new Money(Math.multiplyExact(minor, count));
  }

  public Money times(BigDecimal factor) {
    return rounded(decimal().multiply(factor));
  }

  public Money percent(BigDecimal percent) {
    return times(percent.movePointLeft(2));
  }

  public Money negated() {
    return new Money(-minor);
  }

  /** The largest multiple of {@code step} that is not above this amount. */
  public Money floorTo(Money step) {
    return new Money(Math.floorDiv(minor, step.minor) * step.minor);
  }

  public boolean isZero() {
    return minor == 0;
  }

  public boolean isPositive() {
    return minor > 0;
  }

  public boolean isBelow(Money other) {
    return minor < other.minor;
  }

  public boolean isAbove(Money other) {
    return minor > other.minor;
  }

  /** As written in India: ₹1,03,024.93, or ₹5,000 when there are no paise. */
  public String inRupees() {
    return written("₹", 2);
  }

  /** As written in the United States: $103,024.93, or $5,000 when there are no cents. */
  public String inDollars() {
    return written("$", 3);
  }

  // NumberFormat's output follows the JDK's locale data, which changes between releases.
  private String written(String symbol, int group) {
    StringBuilder text = new StringBuilder(Long.toString(Math.abs(minor / 100)));
    for (int at = text.length() - 3; at > 0; at -= group) {
      text.insert(at, ',');
    }
    long fraction = Math.abs(minor % 100);
    if (fraction != 0) {
      text.append(fraction < 10 ? ".0" : ".").append(fraction);
    }
    return (minor < 0 ? "-" : "") + symbol + text;
  }

  @Override
  public int compareTo(Money other) {
    return Long.compare(minor, other.minor);
  }

  @Override
  public String toString() {
    return decimal().toPlainString();
  }
}
