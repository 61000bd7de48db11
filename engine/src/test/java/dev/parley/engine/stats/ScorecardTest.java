package dev.parley.engine.stats;

import static dev.parley.engine.stats.ListedRun.episode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parley.engine.report.ComparisonText;
import dev.parley.engine.report.ScoreText;
import dev.parley.engine.store.DataLabel.Origin;
import dev.parley.engine.store.Episode;
import dev.parley.score.Breakdown;
import dev.parley.score.Failure;
import dev.parley.score.PassCounts;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.transcript.Ending;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScorecardTest {
  private static final List<Trials> A = Fixtures.ofFour(Fixtures.A);

  private static Verdict stored(boolean passed) {
    return new Tau2Verdict(
        passed ? 1.0 : 0.0, null, List.of(), List.of(), null, List.of(), false, List.of());
  }

  private static ListedRun ofFour(int... passes) {
    return new ListedRun(
        Origin.TAU2,
        IntStream.range(0, 4 * passes.length)
            .mapToObj(
                i -> episode("t" + i / 4, i % 4, Ending.USER_STOP, stored(i % 4 < passes[i / 4])))
            .toList());
  }

  private static void assertClose(Collection<Double> actual, double... expected) {
    assertThat(actual.stream().mapToDouble(one -> one).toArray())
        .containsExactly(expected, within(0.00005));
  }

  @Test
  void repeatedTrialsGiveBothCurvesAndTheFlakyTasks() {
    Score score = Score.of(ofFour(Fixtures.A));
    assertClose(score.passHatK().values(), 0.6750, 0.5333, 0.4500, 0.4000);
    assertClose(score.passAtK().values(), 0.6750, 0.8167, 0.8750, 0.9000);
    assertClose(score.interval(), 0.4420, 0.8449);
    assertClose(score.passAtIntervals().get(1), 0.4420, 0.8449);
    assertClose(score.passHatIntervals().get(4), 0.1682, 0.6873);
    assertClose(List.of(score.standardError(), score.flipRate()), 0.1121, 0.2833);
    assertThat(score.flaky())
        .extracting(Score.Flaky::taskId)
        .containsExactly("t3", "t4", "t5", "t6", "t9");
  }

  @Test
  void takingTrialsAsIndependentWouldUnderstateTheError() {
    double reward = Estimate.of(A, task -> task.passHat(1)).mean();
    assertClose(List.of(Math.sqrt(reward * (1 - reward) / 40)), 0.0741);
  }

  @Test
  void familiesOfOneTaskAreTasks() {
    assertClose(Estimate.clustered(A.stream().map(List::of).toList()).interval(), 0.4420, 0.8449);
  }

  @Test
  void copiesOfATaskInOneFamilyAddNoCertainty() {
    Estimate copied =
        Estimate.clustered(A.stream().map(task -> Collections.nCopies(20, task)).toList());
    assertClose(copied.interval(), 0.4420, 0.8449);
  }

  @Test
  void aComparisonHoldsThePairedFigures() {
    Comparison comparison =
        Comparison.of(ofFour(Fixtures.A), ofFour(Fixtures.B), Comparison.Options.DEFAULT);
    assertClose(
        List.of(
            comparison.difference(),
            comparison.standardError(),
            comparison.pValue(),
            comparison.flipRate()),
        0.15,
        0.0764,
        0.15625,
        0.225);
    assertThat(comparison.verdict()).isEqualTo(Comparison.Decision.UNDECIDED);
    assertThat(comparison.lost())
        .containsExactly(new Comparison.Flip("t2", new Trials(4, 4), new Trials(4, 3)));
    assertThat(ComparisonText.of(comparison, false))
        .contains("21 tasks (11 more), or 10 trials (6 more)", "7 trials (3 more)");
  }

  @Test
  void onTau2DataTheFloorStandsBesideTheScoreAndABrokenCustomerScoresNothing() {
    List<Episode> episodes =
        List.of(
            episode("idle", 0, Ending.USER_STOP, stored(true)),
            episode("passed", 0, Ending.USER_STOP, stored(true)),
            episode("failed", 0, Ending.USER_STOP, stored(false)),
            episode("broken", 0, Ending.USER_ERROR, null),
            episode("lost", 0, Ending.INFRASTRUCTURE_ERROR, null));
    Scorecard card = Scorecard.of(new ListedRun(Origin.TAU2, episodes), episode -> episode);
    Score score = card.score();
    assertClose(
        List.of(score.reward(), score.floor().share(), score.floor().remainingReward()),
        0.5,
        0.25,
        1 / 3.0);
    assertThat(score.errored()).isEqualTo(1);
    assertThat(ScoreText.of(card, Set.of()))
        .contains("do-nothing floor", "1 of 4 tasks", "simulator_error");

    Score ours = Score.of(new ListedRun(Origin.GENERATED, episodes));
    assertThat(ours.errored()).isEqualTo(2);
    assertThat(ours.floor()).isNull();
  }

  @Test
  void aLargeRunIsSampledEvenlyInWhateverOrderItComes() {
    List<Episode> episodes = new ArrayList<>();
    IntStream.range(0, 6_000)
        .forEach(
            i ->
                episodes.add(
                    episode(
                        "t" + i % 10,
                        i / 10,
                        i < 1_800 ? Ending.TIMEOUT : Ending.MAX_STEPS,
                        stored(false))));
    EpisodeSample forwards = new EpisodeSample(400);
    episodes.forEach(forwards::offer);
    Collections.reverse(episodes);
    EpisodeSample backwards = new EpisodeSample(400);
    episodes.forEach(backwards::offer);
    assertThat(Set.copyOf(backwards.episodes())).isEqualTo(Set.copyOf(forwards.episodes()));

    Scorecard card = Scorecard.of(new ListedRun(Origin.TAU2, episodes), episode -> episode);
    assertThat(card.diagnosis().causes().get(1).headline()).isBetween(100, 140);
    assertThat(ScoreText.of(card, Set.of())).contains("a sample of 400 from 6,000 failures");
  }

  private static Episode trip(
      String task, int trial, int services, boolean passed, boolean byRule) {
    Breakdown breakdown =
        new Breakdown(
            List.of(new Breakdown.Group("services", Integer.toString(services), services)),
            List.of(new Breakdown.Tally("hotel", passed ? 2 : 1, 2)),
            List.of(new Breakdown.Share("tool F1", passed ? 1 : 0.5)),
            List.of(new Breakdown.PassRule("T1-Bench", byRule)));
    List<Failure> failures =
        passed ? List.of() : List.of(new Failure(Failure.Rule.FACTS, "Untold.", null, null, null));
    return episode(
        task,
        trial,
        Ending.USER_STOP,
        new StrictVerdict(true, byRule, failures, List.of(), List.of(), 0, breakdown));
  }

  @Test
  void breakdownsShowWhereTheAgentFallsOffAndWhereTheRulesDisagree() {
    Scorecard card =
        Scorecard.of(
            new ListedRun(
                Origin.GENERATED,
                List.of(
                    trip("large", 0, 11, true, false), trip("large", 1, 11, false, false),
                    trip("small", 0, 2, true, true), trip("small", 1, 2, false, true))),
            episode -> episode);
    BreakdownScore breakdown = card.score().breakdown();
    assertThat(breakdown.groupings().get(0).rows())
        .extracting(
            row ->
                row.value()
                    + " "
                    + row.reward()
                    + " "
                    + row.goalsMet()
                    + " "
                    + row.rules().get(0).onlyByReward())
        .containsExactly("2 0.5 0.75 0", "11 0.5 0.75 1");
    assertThat(breakdown.goals()).containsExactly(new BreakdownScore.Part("hotel", 6, 8));
    assertThat(breakdown.figures()).containsEntry("tool F1", 0.75);
    assertThat(breakdown.rules())
        .containsExactly(
            new BreakdownScore.OtherRule(
                new BreakdownScore.Agreement("T1-Bench", 0.5, 1, 1),
                new PassCounts(0.5, 0, 0.5, 0.5)));
    assertThat(ScoreText.of(card, Set.of(ScoreText.Detail.BREAKDOWN)))
        .contains("By services", "hotel", "Pass^2");
    assertThat(Json.tree(card).at("/breakdown/rules/0/only_by_reward").asInt()).isEqualTo(1);
  }
}
