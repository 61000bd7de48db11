package dev.parley.engine.stats;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chance that two trials of one task disagree. */
final class FlipRate {
  private FlipRate() {}

  /** Over the tasks that have two trials; null if none has. */
  static @Nullable Double withinRun(Collection<Trials> tasks) {
    double[] rates =
        tasks.stream()
            .filter(task -> task.scored() > 1)
            .mapToDouble(task -> 2 * (task.passHat(1) - task.passHat(2)))
            .toArray();
    return rates.length == 0 ? null : SampleMath.mean(rates);
  }

  /** One trial from each run. Both lists hold the same tasks in the same order. */
  static double between(List<Trials> first, List<Trials> second) {
    return IntStream.range(0, first.size())
        .mapToDouble(
            task -> {
              double a = first.get(task).passHat(1);
              double b = second.get(task).passHat(1);
              return a * (1 - b) + b * (1 - a);
            })
        .average()
        .orElseThrow();
  }
}
