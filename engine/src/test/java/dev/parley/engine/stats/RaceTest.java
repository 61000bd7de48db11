package dev.parley.engine.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RaceTest {
  @Test
  void equalAgentsWithFamilyEffectsHaveAWinnerAtMostOneTimeInTwenty() {
    for (double knack : new double[] {RaceSimulation.USUAL_KNACK, RaceSimulation.STRONG_KNACK}) {
      RaceSimulation.Result result = new RaceSimulation(knack, 0.6, 0.6).run(2000);
      assertThat(result.best() + result.other()).isLessThanOrEqualTo(0.05);
    }
  }

  @Test
  void aGapOfFifteenPointsTakesAtMostAThirdOfTheTasksAtTheMedian() {
    for (double knack : new double[] {RaceSimulation.USUAL_KNACK, RaceSimulation.STRONG_KNACK}) {
      RaceSimulation.Result result = new RaceSimulation(knack, 0.675, 0.525).run(500);
      assertThat(result.tasks()).isLessThanOrEqualTo(RaceSimulation.TASKS / 3);
      assertThat(result.other()).isLessThan(0.01);
    }
  }

  @Test
  void theBoundsHoldThoughTheyAreLookedAtAfterEveryValue() {
    int wrong = 0;
    for (int seed = 0; seed < 400; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      ConfidenceSequence rate = new ConfidenceSequence(0, 1, 0.025);
      while (rate.size() < 200 && !rate.isAbove(0.3) && !rate.isBelow(0.3)) {
        rate.add(random.nextDouble() < 0.3 ? 1 : 0);
      }
      wrong += rate.size() < 200 ? 1 : 0;
    }
    assertThat(wrong).isBetween(1, 20);
  }

  /** n wins turn a stake of k/11 into (1 + k/11)^n, whose mean over k first passes 40 at n = 8. */
  @Test
  void eightStraightWinsDecideAndSevenDoNot() {
    Race race = new Race(2, 0.05);
    for (int task = 1; task <= 8; task++) {
      assertThat(race.isOver()).isFalse();
      race.add(null, 0, 1);
      race.look();
    }
    assertThat(race.winner()).hasValue(1);
    assertThat(race.beatenBy(0)).hasValue(1);
  }

  @Test
  void aNarrowLeadFromOneFamilyBeatsNobodyAndTheSameLeadFromManyDoes() {
    Race oneFamily = new Race(2, 0.01);
    Race manyFamilies = new Race(2, 0.01);
    for (int task = 0; task < 1000; task++) {
      double second = task % 50 == 0 ? 0 : 1;
      oneFamily.add("f" + task % 50, 1, second);
      manyFamilies.add("f" + task / 20, 1, second);
    }
    oneFamily.look();
    manyFamilies.look();
    assertThat(oneFamily.gap(0, 1).isAbove(0)).isTrue();
    assertThat(oneFamily.winner()).isEmpty();
    assertThat(manyFamilies.winner()).hasValue(0);
  }

  @Test
  void aWideLeadCountsEvenFromOneFamily() {
    Race race = new Race(2, 0.05);
    IntStream.range(0, 200).forEach(task -> race.add("f" + task % 4, 1, task % 4 == 0 ? 0 : 1));
    race.look();
    assertThat(race.winner()).hasValue(0);
  }

  @Test
  void anUnscoredTaskIsLeftOutOnlyForItsOwnCandidate() {
    Race race = new Race(3, 0.05);
    race.add(null, 1, Double.NaN, 0);
    assertThat(race.gap(0, 1).size()).isZero();
    assertThat(race.gap(0, 2).mean()).isEqualTo(1);
    assertThat(race.ranked()).containsExactly(0, 2, 1);
  }

  @Property(seed = "1", tries = 50)
  void theIntervalHoldsTheMeanAndMirrorsWithTheValues(
      @ForAll @Size(min = 1, max = 300) List<@IntRange(min = -4, max = 4) Integer> quarters) {
    ConfidenceSequence gap = new ConfidenceSequence(-1, 1, 0.025);
    ConfidenceSequence mirror = new ConfidenceSequence(-1, 1, 0.025);
    quarters.forEach(value -> gap.add(value / 4.0));
    quarters.forEach(value -> mirror.add(-value / 4.0));
    assertThat(gap.mean()).isBetween(gap.interval().get(0), gap.interval().get(1));
    assertThat(gap.interval().get(0)).isCloseTo(-mirror.interval().get(1), within(1e-6));
  }

  @Property(seed = "1", tries = 20)
  void everyBeginningOfTheOrderHoldsEachFamilyInItsShare(@ForAll long seed) {
    List<Integer> tasks = IntStream.range(0, 100).boxed().toList();
    List<Integer> order = TaskOrder.shuffled(tasks, task -> task < 80 ? "common" : "rare", seed);
    assertThat(order).containsExactlyInAnyOrderElementsOf(tasks).isNotEqualTo(tasks);
    for (int length = 5; length <= 100; length += 5) {
      assertThat(order.subList(0, length)).filteredOn(task -> task >= 80).hasSize(length / 5);
    }
  }
}
