package dev.parley.engine.board;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one model at one provider. Null is unknown, and never stands for zero.
 *
 * @param slug the model as the API and snapshots know it
 * @param deviation of accuracy across runs
 * @param cost US dollars for each task, the agent's alone, as are {@code outputTokens}
 * @param toolErrorRate the share of replies with tool calls in which one was malformed
 * @param basis null for a published row, which we did not measure
 */
record BoardRow(
    String slug,
    String name,
    @Nullable String provider,
    BigDecimal accuracy,
    @Nullable BigDecimal deviation,
    @Nullable BigDecimal cost,
    @Nullable BigDecimal seconds,
    @Nullable BigDecimal outputTokens,
    @Nullable BigDecimal toolErrorRate,
    @Nullable Basis basis) {

  /** The provider's name when a router chose for itself. */
  static final String DEFAULT_ROUTING = "auto-routing";

  /** The most accurate first, then the cheapest. */
  static final Comparator<BoardRow> ORDER =
      Comparator.comparing(BoardRow::accuracy, Comparator.reverseOrder())
          .thenComparing(BoardRow::cost, Comparator.nullsLast(Comparator.naturalOrder()))
          .thenComparing(BoardRow::name)
          .thenComparing(BoardRow::provider, Comparator.nullsFirst(Comparator.naturalOrder()));

  double percent() {
    return accuracy.doubleValue() * 100;
  }

  /** The ends of its interval, which for a published row are the accuracy itself. */
  double lowPercent() {
    return basis == null ? percent() : basis.low * 100;
  }

  double highPercent() {
    return basis == null ? percent() : basis.high * 100;
  }

  /** A model that passes nothing is no pick, however cheap or quick it is. */
  boolean passesAny() {
    return accuracy.signum() > 0;
  }

  /**
   * The sample behind a row.
   *
   * @param low of the 95% interval of the accuracy, as is {@code high}
   * @param tasks summed over the runs
   * @param unscored conversations lost through no fault of the agent
   * @param sources where the runs are stored, which is never published
   */
  record Basis(
      double low,
      double high,
      int runs,
      int tasks,
      int distinctTasks,
      int unscored,
      Instant lastRun,
      List<Path> sources) {}
}
