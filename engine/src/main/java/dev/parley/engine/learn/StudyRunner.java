package dev.parley.engine.learn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.run.EarlierVersions;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.AnswerLog;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Guidance;
import dev.parley.engine.store.Journal;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.random.Rng;
import dev.parley.io.StoredFormat;
import dev.parley.io.WholeFiles;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole study in one folder: a training run, learning, and runs on held-out tasks with no, some
 * and all of the rules. Each stage is an ordinary run or file, so it resumes wherever it stopped.
 */
public final class StudyRunner {
  private static final String GUIDELINES = "guidelines.json";
  private static final String PROTOCOL = "protocol.json";
  private static final int VALIDATION_SHARE = 5;

  /** Runs the study's stages. The calling command implements it. */
  public interface Stages {
    /** Starts or resumes a run. {@code spent} is what the stages before it have cost. */
    Progress run(Plan plan, Path folder, BigDecimal spent) throws InterruptedException;

    LearnedGuidelines learn(Learner learner, Path journal, BigDecimal spent);

    void note(String text);
  }

  /** A run has stopped, and the study with it. */
  public static final class Stopped extends Exception {
    Stopped(String reason) {
      super(reason, null, false, false);
    }
  }

  /** What is fixed before any held-out task is run. {@code picked} is null until it is known. */
  private record Protocol(int formatVersion, List<Integer> supports, @Nullable Integer picked) {}

  private static final StoredFormat<Protocol> FORMAT = StoredFormat.of(Protocol.class, 1);

  private final Path folder;

  private final RunSpec training;
  private final RunSpec test;
  private final List<Integer> supports;
  private final Stages stages;
  private BigDecimal spent = BigDecimal.ZERO;
  private @Nullable BigDecimal learningCost = BigDecimal.ZERO;

  /** With several {@code supports}, a fifth of the training tasks is set aside to pick one on. */
  public StudyRunner(
      Path folder, RunSpec training, RunSpec test, List<Integer> supports, Stages stages) {
    this.folder = folder;

    this.training = training;
    this.test = test;
    this.supports = supports.stream().distinct().sorted().toList();
    this.stages = stages;
    if (test.data().equals(training.data())
        && !Collections.disjoint(Set.copyOf(training.tasks()), test.tasks())) {
      throw new BadInputException(
          "The split %s holds training tasks. Use test, or another seed as --test-seed."
              .formatted(test.split()));
    }
    if (isValidated() && training.tasks().size() < VALIDATION_SHARE) {
      throw new BadInputException(
          "Picking among several values of --min-support takes at least five training tasks.");
    }
  }

  /** The data to test on: that of another seed if one is given, or else the training data. */
  public static Benchmark testData(
      Benchmark training, @Nullable Long seed, Path folder, Consumer<String> notes) {
    DataLabel label = training.name();
    if (seed == null || seed.equals(label.seed())) {
      return training;
    }
    if (label.seed() == null) {
      throw new BadInputException(
          "--test-seed works on generated data, not on " + label.describe() + ".");
    }
    Benchmark fresh = DataSource.generate(label.domain(), seed);
    return EarlierVersions.dataToResume(folder.resolve("baseline"), fresh, true, notes)
        .scoredBy(training.scoringVersion());
  }

  public Study run() throws Stopped, InterruptedException {
    Plan baselinePlan = plan(test, null);
    RunWriter.check(folder.resolve("baseline"), baselinePlan.manifest(), true);
    Integer picked = pickedEarlier();
    LearnedGuidelines learned = learn();
    Guidelines guidelines = Guidelines.read(folder.resolve(GUIDELINES), note -> {});
    int support = support(guidelines, picked);
    Guidance some = guidance(guidelines, support, test);
    Guidance all = guidance(guidelines, 1, test);
    StoredRun baseline = run(baselinePlan, "baseline");
    StoredRun lossless = all == null ? baseline : run(plan(test, all), "lossless");
    StoredRun supported = lossless;
    if (some == null) {
      supported = baseline;
    } else if (some.rules() < requireNonNull(all).rules()) {
      supported = run(plan(test, some), "sup-" + support);
    }
    List<Study.NamedRun> namedRuns =
        List.of(
            new Study.NamedRun("baseline", baseline),
            new Study.NamedRun("sup-" + support, supported),
            new Study.NamedRun("lossless", lossless));
    Study study = Study.of(learned, namedRuns, support, isValidated(), learningCost);
    WholeFiles.replace(folder.resolve("study.json"), Json.pretty(study));
    return study;
  }

  private boolean isValidated() {
    return supports.size() > 1;
  }

  private @Nullable Integer pickedEarlier() {
    Path file = folder.resolve(PROTOCOL);
    if (!Files.exists(file)) {
      return null;
    }
    Protocol earlier = FORMAT.read(file);
    if (!earlier.supports().equals(supports)) {
      throw new BadInputException(
          "%s was begun with --min-support %s. Trying others on the same held-out tasks would be leakage. Restore it, or choose another --save-to and --test-seed."
              .formatted(
                  folder,
                  earlier.supports().stream()
                      .map(String::valueOf)
                      .collect(Collectors.joining(","))));
    }
    return earlier.picked();
  }

  /**
   * Once guidelines exist the training run is not resumed, as that would change the rules that the
   * test runs use.
   */
  private LearnedGuidelines learn() throws Stopped, InterruptedException {
    Plan plan = plan(part(false), null);
    Path file = folder.resolve(GUIDELINES);
    Path journal = LearnedGuidelines.beside(file, ".journal.jsonl");
    boolean done = Files.exists(file);
    RunFolder train = done ? finished(plan, "train") : run(plan, "train");
    if (!done) {
      stages.note("Learning from " + train.path() + ".");
      List<Benchmark> others =
          Stream.of(test.data()).filter(data -> !data.equals(training.data())).toList();
      stages
          .learn(
              new Learner(
                  train, training.data(), others, training.players().overrides().templates()),
              journal,
              spent)
          .write(file);
    }
    try (AnswerLog log = AnswerLog.open(journal)) {
      spent = spent.add(log.spent());
    }
    LearnedGuidelines learned = LearnedGuidelines.read(file);
    addToLearning(learned.cost());
    addToLearning(train);
    return learned;
  }

  /** The highest support among those that do best on the validation tasks. */
  private int support(Guidelines guidelines, @Nullable Integer picked)
      throws Stopped, InterruptedException {
    int best = supports.get(0);
    double bestReward = -1;
    for (int support : isValidated() ? supports : List.<Integer>of()) {
      RunSpec validation = part(true);
      Plan plan = plan(validation, guidance(guidelines, support, validation));
      String name = "validation-sup-" + support;
      RunFolder run = picked == null ? run(plan, name) : finished(plan, name);
      addToLearning(run);
      double reward = requireNonNull(Score.of(run).reward());
      if (reward >= bestReward) {
        best = support;
        bestReward = reward;
      }
    }
    int support = requireNonNullElse(picked, best);
    WholeFiles.replace(
        folder.resolve(PROTOCOL), Json.pretty(new Protocol(FORMAT.version(), supports, support)));
    return support;
  }

  private RunSpec part(boolean validation) {
    List<Task> tasks = training.tasks();
    // Sampled at random: tasks cycle through the families, so taking every fifth could cover only a
    // few of them.
    Set<Task> aside =
        isValidated()
            ? Set.copyOf(
                Rng.seeded(42).fork("validation").sample(tasks, tasks.size() / VALIDATION_SHARE))
            : Set.of();
    return training.withTasks(
        tasks.stream().filter(task -> aside.contains(task) == validation).toList());
  }

  private @Nullable Guidance guidance(Guidelines guidelines, int support, RunSpec part) {
    return guidelines.guidance(
        support, part.data(), part.tasks(), false, training.players().overrides().templates());
  }

  private Plan plan(RunSpec part, @Nullable Guidance guidance) {
    return part.guided(guidance).plan(stages::note);
  }

  private RunFolder run(Plan plan, String name) throws Stopped, InterruptedException {
    Progress end = stages.run(plan, folder.resolve(name), spent);
    if (end.stop() != null && end.scored() < end.planned()) {
      throw new Stopped(end.stop().reason());
    }
    if (end.scored() == 0) {
      throw new Stopped(
          "No conversation could be scored. See why with: score " + folder.resolve(name));
    }
    spent = end.spent();
    return RunFolder.at(folder.resolve(name));
  }

  private RunFolder finished(Plan plan, String name) {
    RunWriter.check(folder.resolve(name), plan.manifest(), true);
    RunFolder run = RunFolder.at(folder.resolve(name));
    try (Journal journal = run.journal(slot -> false)) {
      spent = spent.add(journal.spent());
    }
    return run;
  }

  private void addToLearning(RunFolder run) {
    Score.of(run).usage().forEach(use -> addToLearning(use.cost()));
  }

  private void addToLearning(@Nullable BigDecimal cost) {
    learningCost = learningCost == null || cost == null ? null : learningCost.add(cost);
  }
}
