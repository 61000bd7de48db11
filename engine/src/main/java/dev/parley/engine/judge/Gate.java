package dev.parley.engine.judge;

import dev.parley.engine.choose.EarlyStop;
import dev.parley.engine.judge.GateResult.Decision;
import dev.parley.engine.report.Formats;
import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.ConfidenceSequence;
import dev.parley.engine.stats.Effort;
import dev.parley.engine.stats.PairedTest;
import dev.parley.engine.stats.SampleMath;
import dev.parley.engine.stats.TaskOutcomes;
import dev.parley.engine.stats.Trials;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.random.Rng;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides on a release by the first of six rules that applies. */
public final class Gate {
  private static final List<String> RULES =
      List.of(
          "comparable runs",
          "completion",
          "verified reward",
          "a fresh, usable audit",
          "a trusted gap in score",
          "too close for the judge");
  private static final double COMPLETION_DROP = 0.05;

  /** A candidate must not get through on the few conversations that happened to be scored. */
  private static final double MOST_MISSING = 0.05;

  /**
   * How to decide.
   *
   * @param margin how far the candidate may trail in no-regression mode; null to demand a gain
   * @param judgeOnly whether to leave any rewards aside
   */
  public record Options(@Nullable Audit audit, @Nullable Double margin, boolean judgeOnly) {}

  private final RatedRun baseline;
  private final RatedRun candidate;
  private final Options options;
  private final boolean verified;

  public Gate(StoredRun baseline, StoredRun candidate, Options options) {
    this.baseline = new RatedRun(baseline, null);
    this.candidate = new RatedRun(candidate, null);
    this.options = options;
    this.verified = !options.judgeOnly() && hasRewards(this.baseline) && hasRewards(this.candidate);
  }

  /** When a candidate that is being played may stop, because this gate's decision is clear. */
  public static EarlyStop.Rule stoppingRule(StoredRun baseline, @Nullable Double margin) {
    RatedRun run = new RatedRun(baseline, null);
    if (!hasRewards(run)) {
      throw new BadInputException(baseline.name() + " has no rewards, which --stop-early needs.");
    }
    missing(run, trial -> trial.passed() != null)
        .ifPresent(
            obstacle -> {
              throw new BadInputException(obstacle);
            });
    Map<String, Trials> tasks = TaskOutcomes.trials(baseline);
    return new EarlyStop.Rule(
        task ->
            Optional.ofNullable(tasks.get(task.id())).map(one -> one.passHat(1)).orElse(Double.NaN),
        margin == null ? 0 : -margin,
        task -> false,
        run.completion() - COMPLETION_DROP);
  }

  /** An unproved task may have no criteria, and its reward of 1 then verifies nothing. */
  private static boolean hasRewards(RatedRun run) {
    return run.count(trial -> trial.passed() != null) > 0
        && (run.run().manifest().data().origin().isProved()
            || run.run().tasks().stream().anyMatch(task -> task.evaluationCriteria() != null));
  }

  public GateResult decide() {
    List<String> obstacles = obstacles();
    if (!obstacles.isEmpty()) {
      return result(Decision.ERROR, 1, obstacles, null, null);
    }
    double change = Ranks.rounded(candidate.completion() - baseline.completion());
    if (change < -COMPLETION_DROP) {
      String reason =
          "The candidate brings %s of its conversations to an end and the baseline %s: more than 5 points fewer."
              .formatted(
                  Formats.percent(candidate.completion()), Formats.percent(baseline.completion()));
      return result(Decision.BLOCK, 2, List.of(reason), null, null);
    }
    return verified ? byReward() : byJudge();
  }

  private List<String> obstacles() {
    List<String> obstacles = new ArrayList<>();
    RunIdentity.of(candidate.run())
        .changesFrom(RunIdentity.of(baseline.run()), Aspect.CONDITIONS)
        .forEach(
            difference ->
                obstacles.add(
                    "More than the agent differs from the baseline to the candidate: "
                        + difference
                        + "."));
    RunIdentity.rescoringAdvice(baseline.run(), candidate.run()).ifPresent(obstacles::add);
    for (RatedRun run : List.of(baseline, candidate)) {
      missing(run, this::counts).ifPresent(obstacles::add);
    }
    if (obstacles.isEmpty() && Collections.disjoint(tasks(baseline), tasks(candidate))) {
      obstacles.add("The runs share no task.");
    }
    return obstacles;
  }

  private static Optional<String> missing(RatedRun run, Predicate<RatedRun.Trial> counts) {
    int planned = run.run().manifest().planned();
    long missing = planned - run.count(counts);
    return missing <= MOST_MISSING * planned
        ? Optional.empty()
        : Optional.of(
            "%s lacks %s of its %s, and at most 5%% may be missing. Resume it."
                .formatted(
                    run.run().name(),
                    Formats.number(missing),
                    Formats.count(planned, "conversation")));
  }

  private boolean counts(RatedRun.Trial trial) {
    return !verified || trial.passed() != null;
  }

  private Set<String> tasks(RatedRun run) {
    return run.trials().stream()
        .filter(this::counts)
        .map(RatedRun.Trial::taskId)
        .collect(Collectors.toSet());
  }

  private GateResult byReward() {
    Comparison comparison =
        Comparison.of(baseline.run(), candidate.run(), Comparison.Options.DEFAULT);
    ConfidenceSequence early = earlyGap(comparison);
    List<Double> interval = early == null ? comparison.interval() : early.interval();
    List<String> reasons = new ArrayList<>();
    reasons.add(
        "The candidate's reward differs by %s points (95%% interval %s, %s) on %s."
            .formatted(
                Formats.points(comparison.difference()),
                Formats.pointsRange(interval),
                early == null ? Formats.pValue(comparison.pValue()) : "allowing for the early stop",
                Formats.count(comparison.tasks(), "shared task")));
    Decision decision =
        switch (early == null ? comparison.verdict() : verdict(early)) {
          case BETTER -> Decision.PROMOTE;
          case WORSE -> Decision.BLOCK;
          case UNDECIDED -> Decision.UNDECIDED;
        };
    Double margin = options.margin();
    if (margin != null && decision != Decision.PROMOTE) {
      boolean within = Ranks.rounded(interval.get(0) + margin) > 0;
      reasons.add(
          "The interval %s wholly above the margin of %s points."
              .formatted(within ? "lies" : "does not lie", Formats.points(-margin)));
      decision = within ? Decision.PROMOTE : decision;
    }
    if (decision == Decision.UNDECIDED) {
      reasons.add(effort(comparison.effort()));
    }
    return result(decision, 3, reasons, comparison, null);
  }

  /**
   * Null unless a run's results decided when it stopped, which an ordinary test cannot allow for.
   */
  private @Nullable ConfidenceSequence earlyGap(Comparison comparison) {
    if (Stream.of(baseline, candidate)
        .allMatch(run -> run.run().manifest().stoppedEarly() == null)) {
      return null;
    }
    ConfidenceSequence gap = ConfidenceSequence.ofGap();
    Stream.concat(comparison.gained().stream(), comparison.lost().stream())
        .forEach(task -> gap.add(task.candidate().passHat(1) - task.baseline().passHat(1)));
    while (gap.size() < comparison.tasks()) {
      gap.add(0);
    }
    return gap;
  }

  private static Comparison.Decision verdict(ConfidenceSequence gap) {
    if (gap.isAbove(0)) {
      return Comparison.Decision.BETTER;
    }
    return gap.isBelow(0) ? Comparison.Decision.WORSE : Comparison.Decision.UNDECIDED;
  }

  private static String effort(@Nullable Effort effort) {
    if (effort == null) {
      return "No task changed. To let an equal candidate through, give --no-regression.";
    }
    return String.format(
        Locale.ROOT,
        "To see a gap of %.1f points, each run needs %s%s of these tasks, or %s like them.",
        effort.gap() * 100,
        effort.noiseKnown() ? "" : "at most ",
        Formats.count(effort.trialsOnTheseTasks(), "trial"),
        Formats.count(effort.tasks(), "task"));
  }

  private GateResult byJudge() {
    Audit audit = options.audit();
    if (audit == null) {
      return unverified(
          List.of(
              "No verified reward decides this, and a judge is trusted only with an audit: give --audit FILE."));
    }
    if (!audit.usable()) {
      return unverified(List.of(audit.advice()));
    }
    if (audit.judge().sight() == JudgeVisibility.CUSTOMER) {
      return unverified(
          List.of(
              "The audited judge sees only what the customer saw, and satisfaction never gates a release."));
    }
    List<String> doubts = new ArrayList<>();
    List<SortedMap<String, Double>> scores = new ArrayList<>();
    for (StoredRun run : List.of(baseline.run(), candidate.run())) {
      Optional<RatedRun> rated = audit.rated(run);
      rated
          .map(audit::staleFor)
          .orElseGet(() -> List.of(audit.unrated(run)))
          .forEach(
              reason -> doubts.add("The audit is stale for " + run.name() + ": " + reason + "."));
      rated
          .filter(
              one ->
                  one.unasked() + one.unreadable() > Auditor.MOST_UNREADABLE * one.trials().size())
          .ifPresent(
              one ->
                  doubts.add(
                      "More than 5% of the conversations of " + run.name() + " have no score."));
      rated.ifPresent(one -> scores.add(one.scores()));
    }
    return doubts.isEmpty() ? byScores(audit, scores.get(0), scores.get(1)) : unverified(doubts);
  }

  private GateResult byScores(
      Audit audit, SortedMap<String, Double> before, SortedMap<String, Double> after) {
    before.keySet().retainAll(after.keySet());
    after.keySet().retainAll(before.keySet());
    if (before.size() < PairedTest.FEWEST_CHANGED) {
      return unverified(
          List.of(
              "The judge has rated only "
                  + Formats.count(before.size(), "task")
                  + " in both runs."));
    }
    double[] first = before.values().stream().mapToDouble(score -> score).toArray();
    double[] second = after.values().stream().mapToDouble(score -> score).toArray();
    double[] differences =
        IntStream.range(0, first.length).mapToDouble(task -> second[task] - first[task]).toArray();
    double difference = Ranks.rounded(SampleMath.mean(differences));
    List<Double> interval =
        SampleMath.bootstrap(differences, Rng.seeded(42).fork("bootstrap")).stream()
            .map(Ranks::rounded)
            .toList();
    double gap = audit.ranking().trustedGap();
    GateResult.Scores scores =
        new GateResult.Scores(
            audit.judge().name(),
            first.length,
            SampleMath.mean(first),
            SampleMath.mean(second),
            difference,
            interval,
            gap);
    String reason =
        String.format(
            Locale.ROOT,
            "The candidate's mean score differs by %+.2f (95%% interval %+.2f to %+.2f) on %s. The judge is trusted above a gap of %.2f, if the interval leaves out 0.",
            difference,
            interval.get(0),
            interval.get(1),
            Formats.count(first.length, "shared task"),
            gap);
    if (Math.abs(difference) > gap && interval.get(0) * interval.get(1) > 0) {
      return result(
          difference > 0 ? Decision.PROMOTE : Decision.BLOCK, 5, List.of(reason), null, scores);
    }
    return result(Decision.NEEDS_VERIFICATION, 6, List.of(reason), null, scores);
  }

  private GateResult unverified(List<String> reasons) {
    return result(Decision.NEEDS_VERIFICATION, 4, reasons, null, null);
  }

  private GateResult result(
      Decision decision,
      int rule,
      List<String> reasons,
      @Nullable Comparison comparison,
      GateResult.@Nullable Scores scores) {
    return new GateResult(
        GateResult.FORMAT_VERSION,
        decision,
        rule,
        RULES.get(rule - 1),
        Stream.concat(
                reasons.stream(), RunIdentity.warnings(baseline.run(), candidate.run()).stream())
            .toList(),
        rule == 5,
        side(baseline),
        side(candidate),
        comparison,
        scores);
  }

  private static GateResult.Side side(RatedRun run) {
    return new GateResult.Side(
        run.run().name(),
        run.run().manifest().agent().name(),
        run.trials().size(),
        run.completion());
  }
}
