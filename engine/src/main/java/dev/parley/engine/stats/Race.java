package dev.parley.engine.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides, as the rewards of shared tasks come in, which candidates are beaten and when to stop.
 * Candidates are numbered from 0.
 *
 * <p>Each ordered pair is tested at 5% / 2(K - 1). For a winner to be named while two candidates
 * tie for the best, one of those two must be beaten by one of its K - 1 rivals, so the chance of
 * that is at most 5%.
 */
public final class Race {
  /** A gap that is shown to be wider than this counts even if a few families account for it. */
  private static final double WIDE_GAP = 0.05;

  /** One candidate's rewards less another's, on the tasks that both have scored. */
  private final class Gap {
    final ConfidenceSequence mean = new ConfidenceSequence(-1, 1, alpha);
    final Map<String, Double> byFamily = new TreeMap<>();

    /**
     * Equal agents differ family by family, and more tasks of the same families do not average that
     * out. So a narrow lead must also pass Hoeffding's bound for a sign flip of whole families.
     */
    boolean isLead() {
      if (!mean.isAbove(0)) {
        return false;
      }
      double sum = mean.mean() * mean.size();
      double squares = byFamily.values().stream().mapToDouble(total -> total * total).sum();
      return sum * sum >= -2 * StrictMath.log(alpha) * squares || mean.isAbove(WIDE_GAP);
    }
  }

  private final double margin;
  private final double alpha;
  private final List<ConfidenceSequence> scores = new ArrayList<>();
  private final Gap[][] gaps;
  private final List<OptionalInt> beatenBy = new ArrayList<>();

  /** {@code margin} is the gap, as a fraction, that does not matter. */
  public Race(int candidates, double margin) {
    this.margin = margin;
    this.alpha = Comparison.SIGNIFICANCE / (2 * (candidates - 1));
    this.gaps = new Gap[candidates][candidates];
    for (int one = 0; one < candidates; one++) {
      scores.add(new ConfidenceSequence(0, 1, Comparison.SIGNIFICANCE / 2));
      beatenBy.add(OptionalInt.empty());
      for (int other = 0; other < candidates; other++) {
        gaps[one][other] = new Gap();
      }
    }
  }

  /**
   * Counts one task.
   *
   * @param family null if the task has none
   * @param rewards each candidate's mean over its trials; NaN where it has none
   */
  public void add(@Nullable String family, double... rewards) {
    int[] scored = remaining().filter(one -> !Double.isNaN(rewards[one])).toArray();
    for (int one : scored) {
      scores.get(one).add(rewards[one]);
      for (int other : scored) {
        if (other != one) {
          Gap gap = gaps[one][other];
          double difference = rewards[one] - rewards[other];
          // A task without a family is a family by itself.
          String key = family == null ? "task " + gap.mean.size() : "family " + family;
          gap.byFamily.merge(key, difference, Double::sum);
          gap.mean.add(difference);
        }
      }
    }
  }

  /** Drops the candidates that are now beaten, the weakest first. */
  public void look() {
    List<Integer> ranked = ranked();
    for (int place = ranked.size() - 1; place >= 0; place--) {
      int one = ranked.get(place);
      beatenBy.set(
          one,
          ranked.stream()
              .mapToInt(rival -> rival)
              .filter(rival -> rival != one && isIn(rival) && gaps[rival][one].isLead())
              .findFirst());
    }
  }

  public boolean isIn(int candidate) {
    return beatenBy.get(candidate).isEmpty();
  }

  public OptionalInt beatenBy(int candidate) {
    return beatenBy.get(candidate);
  }

  /** Whether no remaining candidate can lead this one by as much as the margin. */
  public boolean isWithinMargin(int candidate) {
    return remaining()
        .allMatch(rival -> rival == candidate || gaps[rival][candidate].mean.isBelow(margin));
  }

  /** Whether there is a winner, or those that remain are within the margin of one another. */
  public boolean isOver() {
    return remaining().allMatch(this::isWithinMargin);
  }

  public OptionalInt winner() {
    return remaining().count() == 1 ? remaining().findFirst() : OptionalInt.empty();
  }

  /** The remaining candidates, the highest score first. */
  public List<Integer> ranked() {
    return remaining()
        .boxed()
        .sorted(Comparator.comparingDouble(one -> score(one).size() == 0 ? 1 : -score(one).mean()))
        .toList();
  }

  public ConfidenceSequence score(int candidate) {
    return scores.get(candidate);
  }

  /** The first one's reward less the second's. */
  public ConfidenceSequence gap(int one, int other) {
    return gaps[one][other].mean;
  }

  private IntStream remaining() {
    return IntStream.range(0, gaps.length).filter(this::isIn);
  }
}
