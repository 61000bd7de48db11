package dev.parley.engine.stats;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoublePredicate;

/**
 * Bounds on the mean of bounded values that hold however often they are looked at.
 *
 * <p>This is the betting test of Waudby-Smith and Ramdas, "Estimating means of bounded random
 * variables by betting" (arXiv:2010.09686), with their grid of constant bets. Each bettor stakes a
 * fixed share of its capital on every value lying above a supposed mean. If that mean is right the
 * game is fair, so the bettors' mean capital ever reaches 1/alpha with a chance of at most alpha.
 */
public final class ConfidenceSequence {
  private static final int BETTORS = 10;
  private static final int BISECTIONS = 30;

  private final double least;
  private final double most;
  private final double alpha;

  /** With constant bets the order of the values does not matter, so only their counts are kept. */
  private final SortedMap<Double, Integer> counts = new TreeMap<>();

  private int size;
  private double sum;

  /** {@code alpha} is the chance that one of the two bounds, by itself, is ever wrong. */
  public ConfidenceSequence(double least, double most, double alpha) {
    this.least = least;
    this.most = most;
    this.alpha = alpha;
  }

  /** For the differences between two agents' rewards, with a 95% interval. */
  public static ConfidenceSequence ofGap() {
    return new ConfidenceSequence(-1, 1, Comparison.SIGNIFICANCE / 2);
  }

  public void add(double value) {
    counts.merge(value, 1, Integer::sum);
    size++;
    sum += value;
  }

  public int size() {
    return size;
  }

  /** NaN before the first value. */
  public double mean() {
    return sum / size;
  }

  /** Whether the true mean is shown to be above this. */
  public boolean isAbove(double mean) {
    return wins(mean, least);
  }

  public boolean isBelow(double mean) {
    return wins(mean, most);
  }

  /** The lowest and highest means that are not ruled out. There must be a value. */
  public List<Double> interval() {
    return List.of(bound(least, this::isAbove), bound(most, this::isBelow));
  }

  /** A value at {@code edge} loses the whole stake, and one at {@code mean} returns it. */
  private boolean wins(double mean, double edge) {
    if (mean == edge) {
      return counts.keySet().stream().anyMatch(value -> value != edge);
    }
    double capital = 0;
    for (int bettor = 1; bettor <= BETTORS; bettor++) {
      double stake = bettor / (BETTORS + 1.0);
      double log = 0;
      for (Map.Entry<Double, Integer> count : counts.entrySet()) {
        log += count.getValue() * StrictMath.log1p(stake * (count.getKey() - mean) / (mean - edge));
      }
      capital += StrictMath.exp(log) / BETTORS;
    }
    return capital >= 1 / alpha;
  }

  private double bound(double edge, DoublePredicate ruledOut) {
    double outside = edge;
    double inside = mean();
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = (outside + inside) / 2;
      if (ruledOut.test(middle)) {
        outside = middle;
      } else {
        inside = middle;
      }
    }
    return outside;
  }
}
