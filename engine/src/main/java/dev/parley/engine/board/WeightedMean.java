package dev.parley.engine.board;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A weighted mean in decimals. One unknown value makes the whole unknown. */
final class WeightedMean {
  /** Results share one scale, so that equal fractions compare as equal however they were summed. */
  private static final int SCALE = 18;

  private BigDecimal sum = BigDecimal.ZERO;
  private long weight;
  private boolean unknown;

  static BigDecimal ratio(long part, long whole) {
    return BigDecimal.valueOf(part).divide(BigDecimal.valueOf(whole), MathContext.DECIMAL128);
  }

  void add(@Nullable BigDecimal value) {
    add(value, 1);
  }

  void add(@Nullable BigDecimal value, long times) {
    if (value == null) {
      unknown = true;
    } else {
      sum = sum.add(value.multiply(BigDecimal.valueOf(times)));
      weight += times;
    }
  }

  /** Unrounded, for use in another mean. */
  @Nullable BigDecimal precise() {
    return unknown || weight == 0
        ? null
        : sum.divide(BigDecimal.valueOf(weight), MathContext.DECIMAL128);
  }

  @Nullable BigDecimal value() {
    BigDecimal precise = precise();
    return precise == null ? null : precise.setScale(SCALE, RoundingMode.HALF_EVEN);
  }
}
