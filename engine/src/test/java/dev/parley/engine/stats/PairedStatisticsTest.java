package dev.parley.engine.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parley.generator.random.Rng;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairedStatisticsTest {
  private static final List<Trials> A = Fixtures.ofFour(Fixtures.A);
  private static final List<Trials> B = Fixtures.ofFour(Fixtures.B);
  private static final double[] GAINS = Fixtures.differences(A, B, 1);

  private static void assertClose(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, within(0.00005));
  }

  private static PairedTest test(double... differences) {
    return PairedTest.of(differences, Rng.seeded(1));
  }

  @Test
  void pairingHalvesTheErrorOfADifference() {
    assertClose(SampleMath.mean(GAINS), 0.15);
    assertClose(Math.sqrt(SampleMath.variance(GAINS) / 10), 0.0764);
    assertClose(
        Math.hypot(
            Estimate.of(A, task -> task.passHat(1)).standardError(),
            Estimate.of(B, task -> task.passHat(1)).standardError()),
        0.1541);
  }

  @Test
  void repeatedTrialsAreTestedByCountingSignFlips() {
    assertThat(test(GAINS)).isEqualTo(new PairedTest(PairedTest.Method.SIGN_FLIP, 6, 10 / 64.0));
  }

  @Test
  void theBootstrapRepeats() {
    List<Double> interval = SampleMath.bootstrap(GAINS, Rng.seeded(42));
    assertThat(interval.get(0)).isCloseTo(0, within(0.0251));
    assertThat(interval.get(1)).isCloseTo(0.30, within(0.0251));
    assertThat(SampleMath.bootstrap(GAINS, Rng.seeded(42))).isEqualTo(interval);
  }

  @Test
  void passingEveryTrialIsOneOutcomeATask() {
    assertThat(test(Fixtures.differences(A, B, 4)))
        .isEqualTo(new PairedTest(PairedTest.Method.MCNEMAR, 5, 0.375));
  }

  @ParameterizedTest
  @CsvSource({
    "1,4,0.375",
    "2,10,0.0386",
    "10,2,0.0386",
    "0,5,0.0625",
    "0,6,0.03125",
    "0,0,1",
    "4900,5100,0.0466"
  })
  void mcNemarIsExact(int lost, int gained, double p) {
    assertClose(PairedTest.mcNemar(lost, gained), p);
  }

  @Property(seed = "6", tries = 200)
  void theTestAgreesWithListingEverySignFlip(
      @ForAll @Size(max = 10) List<@IntRange(min = -12, max = 12) Integer> twelfths) {
    int observed = Math.abs(twelfths.stream().mapToInt(one -> one).sum());
    int flips = 1 << twelfths.size();
    long hits =
        IntStream.range(0, flips)
            .map(
                signs ->
                    IntStream.range(0, twelfths.size())
                        .map(i -> (signs >> i & 1) == 0 ? twelfths.get(i) : -twelfths.get(i))
                        .sum())
            .filter(sum -> Math.abs(sum) >= observed)
            .count();
    assertClose(
        test(twelfths.stream().mapToDouble(one -> one / 12.0).toArray()).pValue(),
        (double) hits / flips);
  }

  @Test
  void trialCountsWithNoSmallCommonMultipleAreSampled() {
    PairedTest test = test(1 / 97.0, 1 / 89.0, 1 / 83.0, 1 / 79.0);
    assertThat(test.method()).isEqualTo(PairedTest.Method.SAMPLED_SIGN_FLIP);
    assertThat(test.pValue()).isCloseTo(2 / 16.0, within(0.01));
  }

  @Test
  void holmRaisesTheSmallestPValueMost() {
    assertThat(PairedTest.holm(new double[] {0.04, 0.01, 0.03, 0.9}))
        .containsExactly(new double[] {0.09, 0.04, 0.09, 0.9}, within(1e-12));
  }

  @Test
  void flipRatesWithinAndBetweenRuns() {
    assertClose(FlipRate.withinRun(A), 0.2833);
    assertClose(FlipRate.withinRun(B), 0.1167);
    assertClose(FlipRate.withinRun(Fixtures.ibmRetail()), 0.1228);
    assertClose(FlipRate.between(A, B), 0.2250);
    assertThat(FlipRate.withinRun(List.of(new Trials(1, 1)))).isNull();
  }

  @Test
  void millersExampleNeeds969Tasks() {
    assertThat(new PowerAnalysis(0, 0, 1 / 9.0).tasksToSee(0.03, 1, 1)).isEqualTo(969);
  }

  @Test
  void varianceIsSplitIntoNoiseAndRealDifferences() {
    PowerAnalysis power =
        PowerAnalysis.estimated(GAINS, FlipRate.withinRun(A) / 2, 4, FlipRate.withinRun(B) / 2, 4);
    assertClose(power.baseline(), 0.1417);
    assertClose(power.candidate(), 0.0583);
    assertClose(power.betweenTasks(), 0.0083);
    Effort effort = Effort.of(A, B, GAINS, 6, 0.15);
    assertThat(List.of(effort.tasks(), effort.trials(), effort.trialsOnTheseTasks()))
        .containsExactly(21L, 10L, 7L);
  }

  @ParameterizedTest
  @CsvSource({"20,187,27.3,13.7,16.3", "50,75,17.3,8.6,10.3", "114,33,11.4,5.7,6.8"})
  void fewTasksShowOnlyLargeGaps(
      int tasks, long trials, double once, double fourTimes, double varied) {
    PowerAnalysis power = new PowerAnalysis(0.095, 0.095, 0.02);
    assertThat(power.onTheseTasks().trialsToSee(0.02, tasks)).contains(trials);
    assertThat(
            new double[] {
              100 * power.onTheseTasks().smallestGap(tasks, 1, 1),
              100 * power.onTheseTasks().smallestGap(tasks, 4, 4),
              100 * power.smallestGap(tasks, 4, 4)
            })
        .containsExactly(new double[] {once, fourTimes, varied}, within(0.05));
  }

  @Test
  void whereTasksDifferNoTrialsMakeUpForTooFewOfThem() {
    PowerAnalysis power = new PowerAnalysis(0.095, 0.095, 0.02);
    assertThat(power.trialsToSee(0.02, 392)).isEmpty();
    assertThat(power.trialsToSee(0.02, 393)).isPresent();
  }

  @Test
  void theEffortAllowsForSixChangedTasks() {
    List<Trials> none = Fixtures.ofFour(0, 0, 0);
    List<Trials> all = Fixtures.ofFour(4, 4, 4);
    Effort effort = Effort.of(none, all, Fixtures.differences(none, all, 1), 3, 1);
    assertThat(effort.tasks()).isEqualTo(6);
    assertThat(effort.trials()).isNull();
  }
}
