package dev.parley.engine.stats;

import dev.parley.generator.random.Rng;
import dev.parley.value.Api;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A two-sided test of whether two runs differ on the same tasks.
 *
 * @param changed the tasks on which the runs differ
 */
public record PairedTest(Method method, int changed, double pValue) {
  /** With fewer changed tasks, no p-value is below 0.05. */
  public static final int FEWEST_CHANGED = 6;

  static final int DRAWS = 10_000;

  /** Additions that counting exactly may take: about a second's worth. */
  private static final long MOST_WORK = 500_000_000;

  private static final int LARGEST_SCALE = 5_040;
  private static final double ROUNDING = 1e-9;

  /** How the p-value was found. All three give the share of sign flips with as large a sum. */
  @Api
  public enum Method {
    /** Every changed task changed by as much, as with one trial a task. */
    MCNEMAR,
    SIGN_FLIP,
    /** From random flips, where there are too many sums to count. */
    SAMPLED_SIGN_FLIP
  }

  /** Takes one difference for each task. */
  static PairedTest of(double[] differences, Rng rng) {
    double[] changed = Arrays.stream(differences).filter(one -> Math.abs(one) > ROUNDING).toArray();
    if (Arrays.stream(changed)
        .allMatch(one -> Math.abs(Math.abs(one) - Math.abs(changed[0])) < ROUNDING)) {
      int gained = (int) Arrays.stream(changed).filter(one -> one > 0).count();
      return new PairedTest(
          Method.MCNEMAR, changed.length, mcNemar(changed.length - gained, gained));
    }
    return asIntegers(changed)
        .filter(
            steps -> steps.length * Arrays.stream(steps).mapToLong(Math::abs).sum() <= MOST_WORK)
        .map(steps -> new PairedTest(Method.SIGN_FLIP, changed.length, counted(steps)))
        .orElseGet(
            () -> new PairedTest(Method.SAMPLED_SIGN_FLIP, changed.length, sampled(changed, rng)));
  }

  /** Computed in logarithms, since 2 to the power of the number of tasks can overflow a double. */
  static double mcNemar(int lost, int gained) {
    int changed = lost + gained;
    double logTerm = -changed * StrictMath.log(2);
    double tail = 0;
    for (int j = 0; j <= Math.min(lost, gained); j++) {
      tail += StrictMath.exp(logTerm);
      logTerm += StrictMath.log((double) (changed - j) / (j + 1));
    }
    return Math.abs(lost - gained) <= 1 ? 1 : rounded(2 * tail);
  }

  /** Holm's correction for testing several candidates, in the order given. */
  static double[] holm(double[] pValues) {
    double[] adjusted = new double[pValues.length];
    List<Integer> ascending =
        IntStream.range(0, pValues.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> pValues[i]))
            .toList();
    double highest = 0;
    for (int rank = 0; rank < pValues.length; rank++) {
      int index = ascending.get(rank);
      highest = Math.max(highest, Math.min(1, (pValues.length - rank) * pValues[index]));
      adjusted[index] = highest;
    }
    return adjusted;
  }

  private static Optional<int[]> asIntegers(double[] differences) {
    return IntStream.rangeClosed(1, LARGEST_SCALE)
        .filter(
            scale ->
                Arrays.stream(differences)
                    .allMatch(one -> Math.abs(one * scale - Math.rint(one * scale)) < ROUNDING))
        .mapToObj(
            scale ->
                Arrays.stream(differences).mapToInt(one -> (int) Math.rint(one * scale)).toArray())
        .findFirst();
  }

  /** Builds up the chance of each total that the positive signs can come to. */
  private static double counted(int[] steps) {
    int total = Arrays.stream(steps).map(Math::abs).sum();
    int observed = Math.abs(Arrays.stream(steps).sum());
    int tail = (total - observed) / 2;
    double[] chances = new double[tail + 1];
    chances[0] = 1;
    for (int step : steps) {
      int size = Math.abs(step);
      for (int sum = tail; sum >= 0; sum--) {
        chances[sum] = (chances[sum] + (sum < size ? 0 : chances[sum - size])) / 2;
      }
    }
    return rounded(2 * Arrays.stream(chances).sum());
  }

  private static double sampled(double[] differences, Rng rng) {
    double observed = Math.abs(Arrays.stream(differences).sum());
    int hits = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      double sum = 0;
      for (double difference : differences) {
        sum += rng.between(0, 1) == 0 ? difference : -difference;
      }
      hits += Math.abs(sum) >= observed - ROUNDING ? 1 : 0;
    }
    return (hits + 1.0) / (DRAWS + 1);
  }

  /** Rounds to ten significant digits, so that 1/32 reads 0.03125. */
  private static double rounded(double chance) {
    return new BigDecimal(Math.min(1, chance)).round(new MathContext(10)).doubleValue();
  }
}
