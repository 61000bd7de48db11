package dev.parley.engine.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.stats.Comparison;
import org.jspecify.annotations.Nullable;

/**
 * How well a judge's scores tell passed conversations from failed ones. A share is null when there
 * is nothing to divide by.
 *
 * @param calledSuccess those scored at {@code successMark} or above
 * @param falseSuccess the share of those that failed
 * @param baseFailure the share of all that failed
 * @param relativeRisk the first share over the second; 1 means that the judge knows nothing
 * @param auc the chance that a passed conversation outscores a failed one
 * @param aboveCeiling whether a one-sided binomial test puts false success above 20%
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Discrimination(
    int conversations,
    int successMark,
    int calledSuccess,
    @Nullable Double falseSuccess,
    @Nullable Double baseFailure,
    @Nullable Double relativeRisk,
    @Nullable Double auc,
    boolean aboveCeiling) {
  static final double CEILING = 0.2;

  static Discrimination of(double[] scores, boolean[] passed, RatingScale scale) {
    double[] ranks = Ranks.of(scores);
    int failed = 0;
    int called = 0;
    int calledWrongly = 0;
    double ranksOfPassed = 0;
    for (int i = 0; i < scores.length; i++) {
      boolean success = scores[i] >= scale.success();
      called += success ? 1 : 0;
      calledWrongly += success && !passed[i] ? 1 : 0;
      failed += passed[i] ? 0 : 1;
      ranksOfPassed += passed[i] ? ranks[i] : 0;
    }
    double passes = scores.length - failed;
    Double falseSuccess = share(calledWrongly, called);
    Double base = share(failed, scores.length);
    return new Discrimination(
        scores.length,
        scale.success(),
        called,
        falseSuccess,
        base,
        falseSuccess == null || base == null ? null : share(falseSuccess, base),
        share(ranksOfPassed - passes * (passes + 1) / 2, passes * failed),
        atLeast(calledWrongly, called) < Comparison.SIGNIFICANCE);
  }

  static @Nullable Double share(double part, double whole) {
    return whole == 0 ? null : Ranks.rounded(part / whole);
  }

  /** The chance of this many failures or more, if the true share were the ceiling. */
  private static double atLeast(int failures, int trials) {
    double logTerm = trials * StrictMath.log(1 - CEILING);
    double fewer = 0;
    for (int count = 0; count < failures; count++) {
      fewer += StrictMath.exp(logTerm);
      logTerm += StrictMath.log((trials - count) * CEILING / ((count + 1) * (1 - CEILING)));
    }
    return 1 - fewer;
  }
}
