package dev.parley.engine.stats;

import java.util.Collection;
import java.util.List;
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
    return of(
        tasks.stream().mapToDouble(metric).toArray(),
        tasks.stream().mapToLong(Trials::scored).sum());
  }

  /** From one value for each task, and the trials behind them all. */
  static Estimate of(double[] values, long trials) {
    return wilson(
        SampleMath.mean(values),
        SampleMath.variance(values) / values.length,
        values.length,
        trials);
  }

  /** The same reward, with the family as the unit: tasks drawn from one pattern are alike too. */
  static Estimate clustered(List<List<Trials>> families) {
    List<Trials> tasks = families.stream().flatMap(List::stream).toList();
    double mean = SampleMath.mean(tasks.stream().mapToDouble(task -> task.passHat(1)).toArray());
    double[] residuals =
        families.stream()
            .mapToDouble(
                family ->
                    family.stream().mapToDouble(task -> task.passHat(1) - mean).sum()
                        / tasks.size())
            .toArray();
    return wilson(
        mean,
        SampleMath.variance(residuals) * families.size(),
        families.size(),
        tasks.stream().mapToLong(Trials::scored).sum());
  }

  private static Estimate wilson(double mean, double variance, int units, long trials) {
    // Equal values can leave a variance that is only rounding.
    double size =
        variance < 1e-24
            ? units
            : Math.max(units, Math.min((double) trials, mean * (1 - mean) / variance));
    double shrink = 1 + Z * Z / size;
    double centre = (mean + Z * Z / (2 * size)) / shrink;
    double half = Z * Math.sqrt(mean * (1 - mean) / size + Z * Z / (4 * size * size)) / shrink;
    return new Estimate(
        mean,
        units < 2 ? null : Math.sqrt(variance),
        mean == 0 ? 0 : centre - half,
        mean == 1 ? 1 : centre + half);
  }

  List<Double> interval() {
    return List.of(low, high);
  }
}
