package dev.parley.engine.stats;

import java.util.Collection;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A rate with its 95% interval. Trials of one task are alike, so the task is the unit of sampling:
 * the interval is Wilson's, on the number of independent trials that would vary as much.
 *
 * @param standardError null for a single task
 */
public record Estimate(double mean, @Nullable Double standardError, double low, double high) {
  private static final double Z = 1.959964;

  /** The mean of a metric over at least one task, each weighing the same. */
  public static Estimate of(Collection<Trials> tasks, ToDoubleFunction<Trials> metric) {
    double[] values = tasks.stream().mapToDouble(metric).toArray();
    int count = values.length;
    double mean = tasks.stream().mapToDouble(metric).average().orElseThrow();
    double squares = 0;
    for (double value : values) {
      squares += (value - mean) * (value - mean);
    }
    double variance = count < 2 ? 0 : squares / (count - 1) / count;
    double trials = tasks.stream().mapToDouble(Trials::scored).sum();
    // Equal values can leave a variance that is only rounding.
    double size =
        variance < 1e-24 ? count : Math.max(count, Math.min(trials, mean * (1 - mean) / variance));
    double shrink = 1 + Z * Z / size;
    double centre = (mean + Z * Z / (2 * size)) / shrink;
    double half = Z * Math.sqrt(mean * (1 - mean) / size + Z * Z / (4 * size * size)) / shrink;
    return new Estimate(
        mean,
        count < 2 ? null : Math.sqrt(variance),
        mean == 0 ? 0 : centre - half,
        mean == 1 ? 1 : centre + half);
  }
}
