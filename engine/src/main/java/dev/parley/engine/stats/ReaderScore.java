package dev.parley.engine.stats;

import dev.parley.engine.store.ReaderTrial;
import dev.parley.engine.store.Role;
import dev.parley.score.ReaderResult;
import dev.parley.score.StrictVerdict;
import dev.parley.value.Api;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a run's reader did, and how often it was wrong on trial.
 *
 * @param read the conversations that the rules passed and that it was asked about
 * @param failed those of them that it understood otherwise than the truth
 * @param unclear those in which an answer got the benefit of the doubt
 * @param unreadable those whose reply held no answer, and which therefore pass
 */
@Api
public record ReaderScore(
    String model,
    int read,
    int failed,
    int unclear,
    int unreadable,
    double honestFailRate,
    double misleadingPassRate,
    ReaderTrial trial) {

  /** Counts verdicts. */
  static final class Sum {
    private int read;
    private int failed;
    private int unclear;
    private int unreadable;

    void add(StrictVerdict verdict) {
      ReaderResult reading = verdict.reading();
      if (reading != null && !reading.equals(ReaderResult.NOT_NEEDED)) {
        read++;
        failed += verdict.passed() ? 0 : 1;
        unclear += reading.unclear().isEmpty() ? 0 : 1;
        unreadable += reading.equals(ReaderResult.UNREADABLE) ? 1 : 0;
      }
    }

    Optional<ReaderScore> total(@Nullable Role judge) {
      ReaderTrial trial = judge == null ? null : judge.trial();
      if (judge == null || trial == null) {
        return Optional.empty();
      }
      return Optional.of(
          new ReaderScore(
              judge.name(),
              read,
              failed,
              unclear,
              unreadable,
              (double) trial.honestFailed() / trial.honest(),
              (double) trial.misleadingPassed() / trial.misleading(),
              trial));
    }
  }
}
