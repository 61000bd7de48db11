package dev.parley.engine.stats;

import dev.parley.value.Api;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The scored conversations on one task, and how many of them passed. */
@Api
public record Trials(int scored, int passed) {
  public Trials {
    if (passed < 0 || passed > scored || scored == 0) {
      throw new IllegalArgumentException(passed + " passes in " + scored + " trials");
    }
  }

  /** The chance that {@code k} of these trials, drawn without replacement, all pass. */
  public double passHat(int k) {
    if (k < 1 || k > scored) {
      throw new IllegalArgumentException("pass^" + k + " of " + scored + " trials");
    }
    double chance = 1;
    for (int draw = 1; draw <= k; draw++) {
      chance *= passesAgain(draw);
    }
    return chance;
  }

  public static Trials one(boolean passed) {
    return new Trials(1, passed ? 1 : 0);
  }

  public Trials plus(Trials other) {
    return new Trials(scored + other.scored, passed + other.passed);
  }

  /** The mean of pass^k over tasks, for each k that every task has enough trials for. */
  public static Map<Integer, Double> passHats(List<Trials> tasks) {
    Map<Integer, Double> byK = new LinkedHashMap<>();
    allPass(tasks).forEach((k, estimate) -> byK.put(k, estimate.mean()));
    return byK;
  }

  /** pass^k with its interval. */
  static Map<Integer, Estimate> allPass(List<Trials> tasks) {
    int fewest = tasks.stream().mapToInt(Trials::scored).min().orElse(0);
    long trials = tasks.stream().mapToLong(Trials::scored).sum();
    double[] chances = new double[tasks.size()];
    Arrays.fill(chances, 1);
    Map<Integer, Estimate> byK = new LinkedHashMap<>();
    for (int k = 1; k <= fewest; k++) {
      for (int task = 0; task < chances.length; task++) {
        chances[task] *= tasks.get(task).passesAgain(k);
      }
      byK.put(k, Estimate.of(chances, trials));
    }
    return byK;
  }

  /** pass@k, which is the chance that not all k fail. */
  static Map<Integer, Estimate> anyPasses(List<Trials> tasks) {
    Map<Integer, Estimate> byK =
        allPass(
            tasks.stream()
                .map(task -> new Trials(task.scored, task.scored - task.passed))
                .toList());
    byK.replaceAll(
        (k, fail) ->
            new Estimate(1 - fail.mean(), fail.standardError(), 1 - fail.high(), 1 - fail.low()));
    return byK;
  }

  /** The chance that this draw passes, given that all before it did. */
  private double passesAgain(int draw) {
    return (double) Math.max(0, passed - draw + 1) / (scored - draw + 1);
  }
}
