package dev.parley.engine.board;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The thresholds by which runs become a board.
 *
 * @param asOf the end of the window; null for the moment that the newest run finished
 * @param minTasks the distinct tasks that a row needs; null for nine tenths of the board's
 * @param valuePoints how far below the top accuracy the best value and the fastest may lie
 */
public record RankingOptions(
    @Nullable Instant asOf, int windowDays, @Nullable Integer minTasks, BigDecimal valuePoints) {
  public static final RankingOptions STANDARD =
      new RankingOptions(null, 90, null, BigDecimal.valueOf(5));
}
