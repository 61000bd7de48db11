package dev.parley.engine.stats;

import dev.parley.generator.random.Rng;
import java.util.Arrays;
import java.util.List;

/** The mean, variance and bootstrap interval of per-task values. */
public final class SampleMath {
  private SampleMath() {}

  public static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  /** With the divisor n − 1, and 0 for a single value. */
  static double variance(double[] values) {
    double mean = mean(values);
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return values.length < 2 ? 0 : squares / (values.length - 1);
  }

  /** The middle 95% of the means of values drawn with replacement. */
  public static List<Double> bootstrap(double[] values, Rng rng) {
    double[] means = new double[PairedTest.DRAWS];
    for (int draw = 0; draw < means.length; draw++) {
      double sum = 0;
      for (int task = 0; task < values.length; task++) {
        sum += values[rng.between(0, values.length - 1)];
      }
      means[draw] = sum / values.length;
    }
    Arrays.sort(means);
    int tail = means.length / 40;
    return List.of(means[tail - 1], means[means.length - tail - 1]);
  }
}
