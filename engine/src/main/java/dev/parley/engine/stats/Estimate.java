package dev.parley.engine.stats;

import java.util.Collection;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A rate with its 95% interval. Trials of one task are alike, so the task is the unit of sampling:
 * the interval is Wilson's, on the number of independent trials that would vary as much.
 *
 * @param standardError null for a single task
 */
public record Estimate(double mean, @Nullable Double standardError, double low, double high) {
  private static final double Z = 1.959964;

  /** Equal values can leave a variance that is only rounding. */
  private static final double NO_VARIANCE = 1e-24;

  /** The mean of a metric over at least one task, each weighing the same. */
  public static Estimate of(Collection<Trials> tasks, ToDoubleFunction<Trials> metric) {
    return of(
        tasks.stream().mapToDouble(metric).toArray(),
        tasks.stream().mapToLong(Trials::scored).sum());
  }

  /** The share of trials that pass, with each task weighing the same. */
  public static Estimate reward(Collection<Trials> tasks) {
    return of(tasks, task -> task.passHat(1));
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

  /**
   * The reward of tasks that are each in several clusters, such as the parts of hard tasks. To the
   * variance between tasks it adds how far the mean moves when each cluster is left out in turn,
   * less the movement that chance explains. A cluster that has every task cannot be left out, so
   * the interval takes that one as given.
   *
   * @param clusters those of each task, in the order of {@code tasks}
   */
  static Estimate overlapping(List<Trials> tasks, List<List<String>> clusters) {
    int count = tasks.size();
    double[] values = tasks.stream().mapToDouble(task -> task.passHat(1)).toArray();
    double mean = SampleMath.mean(values);
    double independent = SampleMath.variance(values) / count;
    List<String> names = clusters.stream().flatMap(List::stream).distinct().toList();
    double shared = 0;
    for (String name : names) {
      double[] rest =
          IntStream.range(0, count)
              .filter(i -> !clusters.get(i).contains(name))
              .mapToDouble(i -> values[i])
              .toArray();
      if (rest.length > 0) {
        double moved = SampleMath.mean(rest) - mean;
        shared += moved * moved - independent * (count - rest.length) / rest.length;
      }
    }
    // Clusters that overlap can vary more than as many separate ones, so their number is no floor.
    int units = independent < NO_VARIANCE ? names.size() : 2;
    return wilson(
        mean,
        independent + Math.max(0, shared),
        Math.min(count, units),
        tasks.stream().mapToLong(Trials::scored).sum());
  }

  private static Estimate wilson(double mean, double variance, int units, long trials) {
    double size =
        variance < NO_VARIANCE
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

  public List<Double> interval() {
    return List.of(low, high);
  }
}
