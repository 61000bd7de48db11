package dev.parley.engine.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The benchmark of early stopping: simulated agents race on 1,000 tasks in 50 families, in the
 * order and batches of {@code choose}. Its {@code main} prints the tables in docs/choosing.md.
 *
 * <p>An agent passes a task if its skill, plus four normal draws, is above zero. Two are shared by
 * all agents: the family's ease and the task's. Two are its own: its knack for the family, and
 * luck. Every repeat draws all of them anew, so equal agents differ on any one set of families.
 */
final class RaceSimulation {
  static final int TASKS = 1000;
  private static final int REPEATS = 2000;
  private static final int FAMILIES = 50;
  private static final double FAMILY_EASE = 0.7;
  private static final double TASK_EASE = 0.5;
  private static final double MARGIN = 0.05;

  /** Standard deviations of the knack, where that of luck is 1. */
  static final double USUAL_KNACK = 0.5;

  static final double STRONG_KNACK = 1;

  /** Shares of the repeats, and medians over them. The best agent is the first. */
  record Result(double best, double other, double withinMargin, int tasks, int conversations) {}

  private record Repeat(int winner, boolean over, int tasks, int conversations) {}

  private final double knack;
  private final double[] skills;

  /** {@code scores} are the agents' true pass rates, over all the families there could be. */
  RaceSimulation(double knack, double... scores) {
    this.knack = knack;
    double spread =
        Math.sqrt(FAMILY_EASE * FAMILY_EASE + TASK_EASE * TASK_EASE + knack * knack + 1);
    this.skills = Arrays.stream(scores).map(score -> spread * normalQuantile(score)).toArray();
  }

  /** Integrates the density outward from the median. */
  private static double normalQuantile(double share) {
    double step = 1e-4;
    double z = 0;
    for (double mass = 0; mass < Math.abs(share - 0.5); z += step) {
      mass += step * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
    }
    return Math.copySign(z, share - 0.5);
  }

  Result run(int repeats) {
    return run(repeats, MARGIN);
  }

  private Result run(int repeats, double margin) {
    List<Repeat> all =
        IntStream.range(0, repeats).parallel().mapToObj(seed -> repeat(seed, margin)).toList();
    return new Result(
        (double) all.stream().filter(one -> one.winner == 0).count() / repeats,
        (double) all.stream().filter(one -> one.winner > 0).count() / repeats,
        (double) all.stream().filter(one -> one.over && one.winner < 0).count() / repeats,
        all.stream().mapToInt(Repeat::tasks).sorted().toArray()[repeats / 2],
        all.stream().mapToInt(Repeat::conversations).sorted().toArray()[repeats / 2]);
  }

  private Repeat repeat(int seed, double margin) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] onFamily = new double[FAMILIES][skills.length];
    for (double[] family : onFamily) {
      double ease = FAMILY_EASE * random.nextGaussian();
      Arrays.setAll(family, agent -> skills[agent] + ease + knack * random.nextGaussian());
    }
    List<Integer> families = IntStream.range(0, TASKS).mapToObj(task -> task % FAMILIES).toList();
    List<Integer> order = TaskOrder.shuffled(families, String::valueOf, seed);
    Race race = new Race(skills.length, margin);
    int played = 0;
    int conversations = 0;
    while (played < TASKS && !race.isOver()) {
      for (int end = TaskOrder.batchEnd(played, TASKS); played < end; played++) {
        int family = order.get(played);
        double ease = TASK_EASE * random.nextGaussian();
        double[] rewards = new double[skills.length];
        for (int agent = 0; agent < skills.length; agent++) {
          rewards[agent] = onFamily[family][agent] + ease + random.nextGaussian() > 0 ? 1 : 0;
          conversations += race.isIn(agent) ? 1 : 0;
        }
        race.add(String.valueOf(family), rewards);
      }
      race.look();
    }
    return new Repeat(race.winner().orElse(-1), race.isOver(), played, conversations);
  }

  public static void main(String[] args) {
    System.out.println("| Gap | No family effects | Usual effects | Strong effects |");
    System.out.println("|---|---|---|---|");
    for (int gap : new int[] {0, 5, 10, 15, 20, 30, 40}) {
      StringBuilder row = new StringBuilder("| " + gap + " points |");
      for (double knack : new double[] {0, USUAL_KNACK, STRONG_KNACK}) {
        Result result =
            new RaceSimulation(knack, 0.6 + gap / 200.0, 0.6 - gap / 200.0).run(REPEATS);
        double named = result.best() + (gap == 0 ? result.other() : 0);
        row.append(
            String.format(Locale.ROOT, " %,d (%.1f%%) |", result.conversations(), 100 * named));
      }
      System.out.println(row);
    }
    System.out.println(
        "\n| True scores | Margin | The first wins | Another wins | Within the margin | Conversations |");
    System.out.println("|---|---|---|---|---|---|");
    print(0.05, 0.625, 0.575);
    print(0.05, 0.6, 0.6);
    print(0.10, 0.6, 0.6);
    print(0.05, 0.7, 0.55, 0.4);
    print(0.05, 0.6, 0.6, 0.3);
    print(0.05, 0.6, 0.6, 0.6, 0.6, 0.6);
    print(0.05, 0.7, 0.55, 0.55, 0.4, 0.4);
  }

  private static void print(double margin, double... scores) {
    Result result = new RaceSimulation(USUAL_KNACK, scores).run(REPEATS, margin);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.0f | %.1f%% | %.1f%% | %.1f%% | %,d of %,d |%n",
        Arrays.stream(scores)
            .mapToObj(score -> String.format(Locale.ROOT, "%.1f", 100 * score).replace(".0", ""))
            .collect(Collectors.joining(", ")),
        100 * margin,
        100 * result.best(),
        100 * result.other(),
        100 * result.withinMargin(),
        result.conversations(),
        TASKS * scores.length);
  }
}
