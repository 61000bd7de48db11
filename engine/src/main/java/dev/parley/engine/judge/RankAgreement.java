package dev.parley.engine.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How well a judge's ranking of agents agrees with the ranking by reward.
 *
 * @param rankCorrelation Spearman's ρ; null if the scores or the rewards are all equal
 * @param close the pairs less than 10 points apart in reward
 * @param tiedOnReward pairs that are left out, as neither order is wrong
 * @param trustedGap the widest gap in score at which the judge preferred the worse agent
 * @param trustedPairs those with a wider gap than that, of which {@code trustedClose} are close
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record RankAgreement(
    @Nullable Double rankCorrelation,
    Pairs close,
    Pairs distant,
    int tiedOnReward,
    double trustedGap,
    int trustedPairs,
    int trustedClose) {
  private static final double CLOSE = 0.10;

  /**
   * Some of the pairs.
   *
   * @param disagreeing those in which the judge prefers the lower reward
   * @param tiedOnScore those in which it prefers neither
   */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  public record Pairs(int pairs, int disagreeing, int tiedOnScore, @Nullable Double disagreement) {
    private static Pairs of(Stream<Gap> some) {
      List<Gap> gaps = some.toList();
      int wrong = (int) gaps.stream().filter(Gap::disagrees).count();
      return new Pairs(
          gaps.size(),
          wrong,
          (int) gaps.stream().filter(gap -> gap.score == 0).count(),
          Discrimination.share(wrong, gaps.size()));
    }
  }

  private record Gap(double reward, double score) {
    boolean disagrees() {
      return reward * score < 0;
    }

    boolean isClose() {
      return Math.abs(reward) < CLOSE;
    }
  }

  /** From each configuration's mean reward and mean score. */
  static RankAgreement of(double[] rewards, double[] scores) {
    List<Gap> gaps = new ArrayList<>();
    for (int a = 0; a < rewards.length; a++) {
      for (int b = 0; b < a; b++) {
        gaps.add(
            new Gap(Ranks.rounded(rewards[a] - rewards[b]), Ranks.rounded(scores[a] - scores[b])));
      }
    }
    int all = gaps.size();
    gaps.removeIf(gap -> gap.reward == 0);
    double widest =
        gaps.stream()
            .filter(Gap::disagrees)
            .mapToDouble(gap -> Math.abs(gap.score))
            .max()
            .orElse(0);
    List<Gap> trusted = gaps.stream().filter(gap -> Math.abs(gap.score) > widest).toList();
    return new RankAgreement(
        Ranks.correlation(rewards, scores),
        Pairs.of(gaps.stream().filter(Gap::isClose)),
        Pairs.of(gaps.stream().filter(gap -> !gap.isClose())),
        all - gaps.size(),
        widest,
        trusted.size(),
        (int) trusted.stream().filter(Gap::isClose).count());
  }
}
