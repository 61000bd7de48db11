package dev.parley.engine.judge;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.judge.Audit.Configuration;
import dev.parley.engine.judge.RatedRun.Trial;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.random.Rng;
import dev.parley.transcript.Ending;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares one judge's scores with the verified outcomes of several runs. */
public final class Auditor {
  static final double MOST_UNREADABLE = 0.05;
  private static final int FEWEST_CONFIGURATIONS = 6;
  private static final int FEWEST_TRUSTED = 10;
  private static final double LEAST_CORRELATION = 0.8;
  private static final int FEWEST_MODELS_TO_RESAMPLE = 5;
  private static final int DRAWS = 2_000;

  private final List<RatedRun> runs;
  private final JudgeSettings rater;
  private final RatedRun loosest;
  private final Set<String> tasks;

  /**
   * Reads the runs' outcomes and ratings.
   *
   * @param judge its name; null if only one judge has rated them all
   * @throws BadInputException if the runs differ in more than the agent and its caps
   */
  public Auditor(List<StoredRun> stored, @Nullable String judge) {
    String name = judge == null ? onlyJudge(stored) : judge;
    runs =
        stored.stream()
            .map(
                run ->
                    new RatedRun(
                        run,
                        StoredRatings.find(run, name)
                            .orElseThrow(
                                () ->
                                    new BadInputException(
                                        "%s has no ratings by %s. Rate it with: judge %s"
                                            .formatted(run.path(), name, run.name())))))
            .toList();
    rater = runs.get(0).ratings().rater();
    loosest = runs.stream().max(Comparator.comparingInt(Auditor::maxSteps)).orElseThrow();
    runs.forEach(this::check);
    tasks = new TreeSet<>(loosest.run().manifest().taskIds());
    runs.forEach(
        run ->
            tasks.retainAll(
                run.trials().stream()
                    .filter(trial -> trial.passed() != null)
                    .map(Trial::taskId)
                    .collect(Collectors.toSet())));
    if (tasks.isEmpty()) {
      throw new BadInputException("The runs share no task that all of them have a reward for.");
    }
  }

  private static String onlyJudge(List<StoredRun> stored) {
    List<String> shared = new ArrayList<>(StoredRatings.names(stored.get(0)));
    for (StoredRun run : stored) {
      shared.retainAll(StoredRatings.names(run));
      if (shared.isEmpty()) {
        throw new BadInputException(
            "No judge has rated "
                + run.path()
                + " and every other run. Rate them all with: judge RUN... --judge-llm MODEL");
      }
    }
    if (shared.size() > 1) {
      throw new BadInputException(
          "Several judges have rated these runs. Choose one with --judge: "
              + String.join(", ", shared)
              + ".");
    }
    return shared.get(0);
  }

  private void check(RatedRun rated) {
    StoredRun first = runs.get(0).run();
    StoredRun run = rated.run();
    Set<Aspect> shared = EnumSet.copyOf(Aspect.CONDITIONS);
    shared.remove(Aspect.LIMITS); // The control is a run with too few steps.
    List<String> differences =
        new ArrayList<>(RunIdentity.of(run).changesFrom(RunIdentity.of(first), shared));
    rated
        .ratings()
        .rater()
        .changesFrom(rater)
        .forEach(change -> differences.add("the judge is another: " + change));
    if (!differences.isEmpty()) {
      throw new BadInputException(
          "A (%s) and B (%s) cannot be in one audit, as more than the agent differs. From A to B, %s."
              .formatted(first.name(), run.name(), String.join("; ", differences)));
    }
    if (rated.unasked() > MOST_UNREADABLE * rated.trials().size()) {
      throw new BadInputException(
          "%s has yet to rate %s of %s. Run judge on it again."
              .formatted(rater.name(), Formats.count(rated.unasked(), "conversation"), run.path()));
    }
  }

  public List<RatedRun> runs() {
    return runs;
  }

  public Audit audit(String version) {
    List<Configuration> configurations =
        runs.stream().flatMap(run -> configuration(run).stream()).toList();
    if (configurations.isEmpty()) {
      throw new BadInputException(
          "No conversation has both a reward and a score by " + rater.name() + ".");
    }
    List<Trial> trials = runs.stream().flatMap(this::audited).toList();
    boolean[] passed = new boolean[trials.size()];
    for (int i = 0; i < passed.length; i++) {
      passed[i] = requireNonNull(trials.get(i).passed());
    }
    Discrimination conversations =
        Discrimination.of(
            trials.stream().mapToDouble(trial -> requireNonNull(trial.score())).toArray(),
            passed,
            rater.scale());
    RankAgreement ranking = agreement(configurations);
    long unreadable = runs.stream().mapToLong(run -> run.unreadable() + run.unasked()).sum();
    List<String> objections = objections(configurations, ranking, unreadable);
    boolean passMark =
        objections.isEmpty() && conversations.calledSuccess() > 0 && !conversations.aboveCeiling();
    return new Audit(
        Audit.FORMAT.version(),
        Audit.KIND,
        version,
        rater,
        objections.isEmpty(),
        advice(objections, ranking, passMark),
        objections,
        warnings(configurations),
        passMark,
        loosest.run().manifest().data(),
        tasks.size(),
        (int) unreadable,
        conversations,
        ranking,
        interval(configurations, RankAgreement::rankCorrelation),
        interval(configurations, drawn -> drawn.close().disagreement()),
        Ranks.correlation(
            each(configurations, Configuration::reward),
            each(configurations, Configuration::completion)),
        configurations,
        RunIdentity.of(loosest.run()).fingerprints(Aspect.CONDITIONS));
  }

  private Stream<Trial> audited(RatedRun run) {
    return run.trials().stream()
        .filter(
            trial ->
                tasks.contains(trial.taskId()) && trial.passed() != null && trial.score() != null);
  }

  private Optional<Configuration> configuration(RatedRun run) {
    int size = (int) audited(run).count();
    if (size == 0) {
      return Optional.empty();
    }
    boolean starved =
        maxSteps(run) < maxSteps(loosest)
            && 2 * run.count(trial -> trial.ending() == Ending.MAX_STEPS) > run.trials().size();
    return Optional.of(
        new Configuration(
            run.run().name(),
            run.run().manifest().agent().name(),
            run.baseModel(),
            size,
            mean(run, trial -> Boolean.TRUE.equals(trial.passed()) ? 1 : 0),
            mean(run, trial -> requireNonNull(trial.score())),
            mean(run, trial -> trial.ending().isClean() ? 1 : 0),
            starved));
  }

  private double mean(RatedRun run, ToDoubleFunction<Trial> value) {
    return Ranks.rounded(
        RatedRun.byTask(audited(run), value).values().stream()
            .mapToDouble(one -> one)
            .average()
            .orElseThrow());
  }

  private List<String> objections(
      List<Configuration> configurations, RankAgreement ranking, long unreadable) {
    List<String> objections = new ArrayList<>();
    long asked = unreadable + runs.stream().mapToLong(RatedRun::rated).sum();
    if (unreadable > MOST_UNREADABLE * (double) asked) {
      objections.add(
          Formats.percent((double) unreadable / asked)
              + " of its replies gave no score, and more than 5% voids an audit");
    }
    if (configurations.size() < FEWEST_CONFIGURATIONS) {
      objections.add(
          "the audit has "
              + Formats.count(configurations.size(), "configuration")
              + ", and needs "
              + FEWEST_CONFIGURATIONS);
    }
    Double correlation = ranking.rankCorrelation();
    if (correlation == null) {
      objections.add("the scores or the rewards are the same for every configuration");
    } else if (correlation < LEAST_CORRELATION) {
      objections.add(
          String.format(
              Locale.ROOT,
              "its rank correlation with the reward is %.2f, below %.1f",
              Math.floor(correlation * 100) / 100,
              LEAST_CORRELATION));
    }
    if (ranking.trustedPairs() < FEWEST_TRUSTED) {
      objections.add(
          "it can be trusted on "
              + Formats.count(ranking.trustedPairs(), "pair")
              + ", and needs "
              + FEWEST_TRUSTED);
    }
    for (Configuration control : configurations) {
      configurations.stream()
          .filter(
              other ->
                  control.control()
                      && !other.control()
                      && other.reward() > control.reward()
                      && other.score() <= control.score())
          .findFirst()
          .ifPresent(
              other ->
                  objections.add(
                      "it does not put the step-starved "
                          + control.run()
                          + " below "
                          + other.run()));
    }
    return objections;
  }

  private String advice(List<String> objections, RankAgreement ranking, boolean passMark) {
    if (!objections.isEmpty()) {
      return "This judge may not be used to rank agents or to gate a release, because "
          + objections.get(0)
          + ".";
    }
    return String.format(
        Locale.ROOT,
        "This judge may be used to rank two agents%s, %s, %s.",
        ranking.trustedGap() == 0
            ? " whose mean scores differ beyond chance"
            : String.format(
                Locale.ROOT, " whose mean scores differ by more than %.2f", ranking.trustedGap()),
        passMark
            ? "and to pass a conversation at "
                + rater.scale().success()
                + " or more if the agent is of another model family"
            : "but not to pass or fail one conversation",
        rater.sight() == JudgeVisibility.CUSTOMER
            ? "and never to gate a release, as it sees no tool call"
            : "on this data and with this customer");
  }

  private List<String> warnings(List<Configuration> configurations) {
    List<String> warnings = new ArrayList<>();
    if (configurations.stream().noneMatch(Configuration::control)) {
      warnings.add(
          "There is no control. Add a run that is starved of steps, such as with --max-steps 4, which any judge should put last.");
    }
    if (rater.model() != null) {
      String own = family(rater.model().model());
      List<String> sameFamily =
          configurations.stream()
              .filter(one -> family(one.baseModel()).equals(own))
              .map(Configuration::run)
              .toList();
      if (!sameFamily.isEmpty()) {
        warnings.add(
            "Judges favour their own model family, and this one shares its family with "
                + String.join(", ", sameFamily)
                + ".");
      }
    }
    return warnings;
  }

  /** Such as gpt, claude or qwen. */
  static String family(String model) {
    String name = model.replaceFirst(".*/", "").toLowerCase(Locale.ROOT);
    return name.matches("(o\\d|chatgpt).*") ? "gpt" : name.replaceFirst("(?<=[a-z])[^a-z].*", "");
  }

  /** Pairs share their runs, and runs their model, so it is the base models that are resampled. */
  private static @Nullable List<Double> interval(
      List<Configuration> configurations, Function<RankAgreement, @Nullable Double> figure) {
    List<List<Configuration>> models =
        List.copyOf(
            configurations.stream()
                .collect(
                    Collectors.groupingBy(
                        Configuration::baseModel, TreeMap::new, Collectors.toList()))
                .values());
    if (models.size() < FEWEST_MODELS_TO_RESAMPLE) {
      return null;
    }
    Rng rng = Rng.seeded(42).fork("audit");
    List<Double> drawn = new ArrayList<>();
    for (int draw = 0; draw < DRAWS; draw++) {
      List<Configuration> sample =
          models.stream().flatMap(unused -> rng.pick(models).stream()).toList();
      Optional.ofNullable(figure.apply(agreement(sample))).ifPresent(drawn::add);
    }
    Collections.sort(drawn);
    int tail = drawn.size() / 40;
    return drawn.size() < DRAWS / 2
        ? null
        : List.of(drawn.get(tail), drawn.get(drawn.size() - tail - 1));
  }

  private static RankAgreement agreement(List<Configuration> configurations) {
    return RankAgreement.of(
        each(configurations, Configuration::reward), each(configurations, Configuration::score));
  }

  private static double[] each(
      List<Configuration> configurations, ToDoubleFunction<Configuration> value) {
    return configurations.stream().mapToDouble(value).toArray();
  }

  private static int maxSteps(RatedRun run) {
    return run.run().manifest().rules().maxSteps();
  }
}
