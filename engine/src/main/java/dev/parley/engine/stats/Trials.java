package dev.parley.engine.stats;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The scored conversations on one task, and how many of them passed. */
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

  /** The mean of pass^k over tasks, for each k that every task has enough trials for. */
  public static Map<Integer, Double> passHats(List<Trials> tasks) {
    int fewest = tasks.stream().mapToInt(Trials::scored).min().orElse(0);
    double[] chances = new double[tasks.size()];
    Arrays.fill(chances, 1);
    Map<Integer, Double> byK = new LinkedHashMap<>();
    for (int k = 1; k <= fewest; k++) {
      for (int task = 0; task < chances.length; task++) {
        chances[task] *= tasks.get(task).passesAgain(k);
      }
      byK.put(k, Arrays.stream(chances).average().orElseThrow());
    }
    return byK;
  }

  /** The chance that this draw passes, given that all before it did. */
  private double passesAgain(int draw) {
    return (double) Math.max(0, passed - draw + 1) / (scored - draw + 1);
  }
}
