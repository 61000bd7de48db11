package dev.parley.engine.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.generator.random.Rng;
import dev.parley.task.Part;
import dev.parley.task.Trap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrapScoreTest {
  private static final List<Integer> PARTS = IntStream.range(0, 15).boxed().toList();

  @Test
  void aTaskCountsUnderEachOfItsTrapsAndAsATwinOnlyWithoutTheTrap() {
    List<TrapScore> scores =
        TrapScore.of(
            List.of(
                played(false, part("a", Trap.ORDER, false), part("b", Trap.CLASH, false)),
                played(true, part("a", Trap.ORDER, true), part("c", Trap.ORDER, false)),
                played(true, part("a", Trap.ORDER, true))));

    assertThat(scores).extracting(TrapScore::trap).containsExactly(Trap.CLASH, Trap.ORDER);
    assertThat(scores.get(0).twins()).isNull();
    assertThat(scores.get(1).trapped()).extracting("tasks", "reward").containsExactly(2, 0.5);
    assertThat(scores.get(1).twins()).extracting("tasks", "reward").containsExactly(1, 1.0);
  }

  @Test
  void partsThatDoNotMatterLeaveTheIntervalMuchAsItWas() {
    List<TrapScore.Played> tasks = tasks(Rng.seeded(1), (parts, rng) -> rng.chance(50));

    Estimate plain =
        Estimate.of(tasks.stream().map(TrapScore.Played::trials).toList(), one -> one.passHat(1));

    assertThat(width(TrapScore.estimate(tasks))).isBetween(width(plain), 1.6 * width(plain));
  }

  @Test
  void theIntervalCoversTheRewardOnOtherPartsWhereOneForIndependentTasksDoesNot() {
    // Each part is beyond the agent one time in five, and a task has three.
    double truth = Math.pow(0.8, 3);
    int covered = 0;
    int coveredIfIndependent = 0;
    for (int seed = 0; seed < 200; seed++) {
      Rng rng = Rng.seeded(seed);
      List<Integer> beyond = PARTS.stream().filter(part -> rng.chance(20)).toList();
      List<TrapScore.Played> tasks =
          tasks(rng, (parts, unused) -> parts.stream().noneMatch(beyond::contains));
      covered += covers(TrapScore.estimate(tasks), truth);
      coveredIfIndependent +=
          covers(
              Estimate.of(
                  tasks.stream().map(TrapScore.Played::trials).toList(), one -> one.passHat(1)),
              truth);
    }

    assertThat(covered).isGreaterThan(178);
    assertThat(coveredIfIndependent).isLessThan(80);
  }

  private static List<TrapScore.Played> tasks(Rng rng, BiPredicate<List<Integer>, Rng> passes) {
    return IntStream.range(0, 300)
        .mapToObj(task -> rng.sample(PARTS, 3))
        .map(
            parts ->
                played(
                    passes.test(parts, rng),
                    parts.stream()
                        .map(one -> part("p" + one, Trap.ORDER, false))
                        .toArray(Part[]::new)))
        .toList();
  }

  private static int covers(Estimate estimate, double truth) {
    return estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
  }

  private static double width(Estimate estimate) {
    return estimate.high() - estimate.low();
  }

  private static TrapScore.Played played(boolean passed, Part... parts) {
    return new TrapScore.Played(List.of(parts), new Trials(1, passed ? 1 : 0));
  }

  private static Part part(String name, Trap trap, boolean twin) {
    return new Part(name, trap, twin, List.of(), List.of());
  }
}
