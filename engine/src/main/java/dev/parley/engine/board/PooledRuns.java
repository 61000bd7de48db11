package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.label.ToolCallErrors;
import dev.parley.engine.stats.Estimate;
import dev.parley.engine.stats.Trials;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sums the runs of one model at one provider into a row. Each run is weighted by its number of
 * tasks.
 */
final class PooledRuns {
  private PooledRuns() {}

  static BoardRow of(String name, List<RunResult> runs, ToolCallErrors errors) {
    ModelVariant variant = runs.get(0).variant();
    Map<String, Trials> tasks = trials(runs);
    BigDecimal accuracy = requireNonNull(mean(runs, RunResult::accuracy));
    Estimate estimate = Estimate.reward(tasks.values());
    return new BoardRow(
        variant.model(),
        name,
        variant.provider(),
        accuracy,
        runs.size() < 2 ? null : deviation(runs, accuracy),
        mean(runs, RunResult::cost),
        mean(runs, RunResult::seconds),
        mean(runs, RunResult::outputTokens),
        errors.responses() == 0 ? null : WeightedMean.ratio(errors.bad(), errors.responses()),
        new BoardRow.Basis(
            // The interval weights tasks and the accuracy weights runs. With runs of unequal size
            // the accuracy can lie outside, so the interval is widened.
            Math.min(estimate.low(), accuracy.doubleValue()),
            Math.max(estimate.high(), accuracy.doubleValue()),
            runs.size(),
            runs.stream().mapToInt(run -> run.tasks().size()).sum(),
            tasks.size(),
            runs.stream().mapToInt(RunResult::unscored).sum(),
            runs.stream().map(RunResult::finished).max(Comparator.naturalOrder()).orElseThrow(),
            runs.stream().map(run -> run.run().path()).toList()));
  }

  /** Each task's trials over all the runs. */
  static Map<String, Trials> trials(List<RunResult> runs) {
    Map<String, Trials> tasks = new TreeMap<>();
    runs.forEach(run -> run.tasks().forEach((id, trials) -> tasks.merge(id, trials, Trials::plus)));
    return tasks;
  }

  private static BigDecimal deviation(List<RunResult> runs, BigDecimal accuracy) {
    return requireNonNull(mean(runs, run -> run.accuracy().subtract(accuracy).pow(2)))
        .sqrt(MathContext.DECIMAL64);
  }

  private static @Nullable BigDecimal mean(
      List<RunResult> runs, Function<RunResult, @Nullable BigDecimal> figure) {
    WeightedMean mean = new WeightedMean();
    runs.forEach(run -> mean.add(figure.apply(run), run.tasks().size()));
    return mean.value();
  }
}
