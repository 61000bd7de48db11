package dev.parley.engine.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class EstimateTest {
  private static final List<Trials> TEN =
      IntStream.of(4, 4, 4, 3, 3, 2, 1, 0, 4, 2).mapToObj(passed -> new Trials(4, passed)).toList();

  private static double[] figures(List<Trials> tasks, int k) {
    Estimate estimate = Estimate.of(tasks, task -> task.passHat(k));
    return new double[] {estimate.standardError(), estimate.low(), estimate.high()};
  }

  private static void assertClose(double[] actual, double... expected) {
    assertThat(actual).containsExactly(expected, within(0.00005));
  }

  private static double[] passHats(List<Trials> tasks) {
    return Trials.passHats(tasks).values().stream().mapToDouble(chance -> chance).toArray();
  }

  @Test
  void passHatKIsTheChanceThatKTrialsAllPass() {
    assertClose(passHats(TEN), 0.6750, 0.5333, 0.4500, 0.4000);
  }

  @Test
  void theIntervalTreatsTheTaskAsTheUnit() {
    assertClose(figures(TEN, 1), 0.1121, 0.4420, 0.8449);
    assertClose(figures(TEN, 4), 0.1633, 0.1682, 0.6873);
    assertClose(figures(Collections.nCopies(10, new Trials(4, 4)), 1), 0, 0.7225, 1);
  }

  @Test
  void aLargerRunGivesItsKnownFigures() {
    List<Trials> tasks = new ArrayList<>();
    Map.of(4, 77, 3, 15, 2, 6, 1, 5, 0, 11)
        .forEach(
            (passed, count) -> tasks.addAll(Collections.nCopies(count, new Trials(4, passed))));
    assertClose(passHats(tasks), 0.8114, 0.7500, 0.7083, 0.6754);
    assertClose(figures(tasks, 1), 0.0308, 0.7441, 0.8642);
  }

  @Test
  void kStopsAtTheFewestTrialsOfAnyTask() {
    assertThat(Trials.passHats(List.of(new Trials(4, 4), new Trials(2, 1)))).containsOnlyKeys(1, 2);
    assertThatThrownBy(() -> new Trials(2, 1).passHat(3))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Property(seed = "11")
  void theIntervalHoldsTheMeanAndStaysWithinZeroAndOne(
      @ForAll @Size(min = 1, max = 40) List<@IntRange(max = 3) Integer> passes) {
    Estimate estimate =
        Estimate.of(
            passes.stream().map(passed -> new Trials(3, passed)).toList(), task -> task.passHat(1));
    assertThat(List.of(0.0, estimate.low(), estimate.mean(), estimate.high(), 1.0)).isSorted();
    assertThat(estimate.standardError() == null).isEqualTo(passes.size() == 1);
  }
}
