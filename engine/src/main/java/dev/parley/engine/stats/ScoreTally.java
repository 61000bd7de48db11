package dev.parley.engine.stats;

import dev.parley.engine.label.Labeller;
import dev.parley.engine.model.UnparsedCalls;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Guidance;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.Slots;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.family.HardSplit;
import dev.parley.score.Breakdown;
import dev.parley.score.Remark;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts a run's episodes, in whatever order they come, into a {@link Score}. */
final class ScoreTally {
  private static final int EXAMPLES = 3;
  private static final int ENOUGH_TO_EXPECT_A_CALL = 5;

  private final Manifest manifest;
  private final Slots slots;
  private final Supplier<List<Task>> plannedTasks;
  private final SampleCheck sample;
  private final MeanCost cost;
  private final Map<String, TaskCount> byTask = new TreeMap<>();
  private final Map<Ending, Integer> endings = new EnumMap<>(Ending.class);
  private final Map<Ending.Owner, Integer> owners = new EnumMap<>(Ending.Owner.class);
  private final NavigableMap<Integer, Score.Example> failures = new TreeMap<>();
  private final NavigableMap<Integer, Score.Example> errors = new TreeMap<>();
  private final ModelUse.Sum agent = new ModelUse.Sum();
  private final ModelUse.Sum customer = new ModelUse.Sum();
  private final ModelUse.Sum readerUse = new ModelUse.Sum();
  private final ReaderScore.Sum reader = new ReaderScore.Sum();
  private final Averages.Sum sizes;
  private final BreakdownTally breakdowns = new BreakdownTally();
  private final Map<Remark.Kind, Integer> caveats = new EnumMap<>(Remark.Kind.class);

  /** Reads the floor off the tasks, for verdicts that come from no replay. */
  private final @Nullable Labeller unreplayed;

  private boolean strict;
  private int leaks;
  private int unparsedCalls;
  private int completed;
  private long toolErrors;
  private Recovery recovery = Recovery.NONE;

  private ScoreTally(
      Manifest manifest, Supplier<List<Task>> tasks, boolean ours, @Nullable Labeller unreplayed) {
    this.sample = new SampleCheck(manifest, tasks);
    this.manifest = manifest;
    this.plannedTasks = tasks;
    this.cost = new MeanCost(manifest);
    this.sizes = new Averages.Sum(ours);
    this.slots = new Slots(manifest);
    this.unreplayed = unreplayed;
  }

  static ScoreTally of(StoredRun run) {
    return run instanceof RunFolder
        ? ofReplayed(run.manifest(), run::tasks, true)
        : new ScoreTally(run.manifest(), run::tasks, false, Labeller.of(run));
  }

  /** For episodes whose verdicts come with what a replay shows. */
  static ScoreTally ofReplayed(Manifest manifest, Supplier<List<Task>> tasks, boolean ours) {
    return new ScoreTally(manifest, tasks, ours, null);
  }

  void add(Episode episode) {
    endings.merge(episode.ending(), 1, Integer::sum);
    sample.add(slots.of(episode.taskId(), episode.trial()));
    agent.add(episode.agent());
    customer.add(episode.customer());
    readerUse.add(manifest.hasReader() ? episode.judge() : null);
    sizes.add(episode);
    cost.add(episode);
    toolErrors += episode.counts().toolErrors();
    unparsedCalls +=
        episode.counts().callAsText() || UnparsedCalls.IN_REASONING.equals(episode.cause()) ? 1 : 0;
    if (episode.ending() == Ending.LOGGED) {
      return;
    }
    if (!TaskOutcomes.isScored(manifest, episode)) {
      owners.merge(episode.ending().owner(), 1, Integer::sum);
      keep(errors, episode);
      return;
    }
    TaskCount task =
        byTask.computeIfAbsent(
            episode.taskId(), id -> new TaskCount(episode.family(), episode.category()));
    Verdict verdict = episode.verdict();
    boolean endState = verdict != null && verdict.endState();
    task.scored++;
    recovery = recovery.plus(episode);
    task.endState += endState ? 1 : 0;
    completed += episode.ending().isClean() ? 1 : 0;
    if (episode.isPassed()) {
      task.passed++;
    } else {
      task.gap += endState ? 1 : 0;
      keep(failures, episode);
    }
    if (verdict != null) {
      add(episode, verdict, task);
    }
  }

  private void add(Episode episode, Verdict verdict, TaskCount task) {
    if (verdict instanceof StrictVerdict procedure) {
      strict = true;
      reader.add(procedure);
      task.referenceRule += procedure.referenceRule() ? 1 : 0;
    }
    Breakdown breakdown = verdict.breakdown();
    if (breakdown != null) {
      breakdowns.add(episode, breakdown);
    }
    task.idlePasses =
        unreplayed == null
            ? verdict.idlePasses()
            : unreplayed.idlePasses(episode.taskId(), verdict);
    for (Remark.Kind kind : verdict.remarks().stream().map(Remark::kind).distinct().toList()) {
      if (kind == Remark.Kind.LEAK) {
        leaks++;
      } else {
        caveats.merge(kind, 1, Integer::sum);
      }
    }
  }

  /** Keeps the first few in the plan's order, so that the examples do not depend on timing. */
  private void keep(NavigableMap<Integer, Score.Example> examples, Episode episode) {
    int slot = slots.of(episode.taskId(), episode.trial());
    if (examples.size() == EXAMPLES && slot > examples.lastKey()) {
      return;
    }
    examples.put(slot, new Score.Example(episode.taskId(), episode.trial(), episode.reasons()));
    if (examples.size() > EXAMPLES) {
      examples.pollLastEntry();
    }
  }

  Score score() {
    Collection<TaskCount> tasks = byTask.values();
    int planned = manifest.planned();
    int scored = tasks.stream().mapToInt(task -> task.scored).sum();
    int passed = tasks.stream().mapToInt(task -> task.passed).sum();
    int errored = owners.values().stream().mapToInt(count -> count).sum();
    List<Trials> trials = tasks.stream().map(TaskCount::trials).toList();
    Map<Integer, Estimate> allPass = Trials.allPass(trials);
    Map<Integer, Estimate> anyPasses = Trials.anyPasses(trials);
    Estimate reward = allPass.get(1);
    Optional<ModelUse> agentUse = agent.total("agent", manifest.agent().model());
    List<TrapScore.Played> hard = hardTasks();
    return new Score(
        Score.FORMAT_VERSION,
        manifest.data(),
        manifest.split(),
        manifest.agent().name(),
        manifest.customer().nameAndStyle(),
        manifest.agent().model() == null,
        manifest.taskIds().size(),
        manifest.trials(),
        planned,
        scored,
        passed,
        errored,
        planned - scored - errored - endings.getOrDefault(Ending.LOGGED, 0),
        reward == null ? null : reward.mean(),
        reward == null ? null : reward.standardError(),
        reward == null ? null : reward.interval(),
        !hard.isEmpty() && hard.size() == tasks.size()
            ? TrapScore.estimate(hard).interval()
            : familyInterval(),
        List.of((double) passed / planned, (double) (passed + planned - scored) / planned),
        each(allPass, Estimate::mean),
        each(allPass, Estimate::interval),
        each(anyPasses, Estimate::mean),
        each(anyPasses, Estimate::interval),
        FlipRate.withinRun(trials),
        flaky(),
        scored == 0 ? null : (double) completed / scored,
        !manifest.data().hasFloor() || scored == 0 ? null : Floor.of(tasks, unreplayed == null),
        named(caveats),
        sizes.toolCalls(),
        toolErrors,
        recovery.conversations() == 0 ? null : recovery,
        sizes.mean(agentUse, cost),
        rate(task -> task.endState),
        strict ? rate(task -> task.gap) : null,
        strict && manifest.data().origin().isProved() ? rate(task -> task.referenceRule) : null,
        leaks,
        groups(task -> task.category),
        groups(task -> task.family),
        breakdowns.score(manifest.trials()),
        named(endings),
        named(owners),
        Stream.of(
                agentUse,
                customer.total("customer", manifest.customer().model()),
                Optional.ofNullable(manifest.judge())
                    .flatMap(judge -> readerUse.total("reader", judge.model())))
            .flatMap(Optional::stream)
            .toList(),
        List.copyOf(failures.values()),
        List.copyOf(errors.values()),
        guided(),
        manifest.served(),
        Stream.concat(callWarnings().stream(), sample.warnings().stream()).toList(),
        reader.total(manifest.judge()).orElse(null),
        TrapScore.of(hard));
  }

  /** Those that have been scored. The dataset is read only if there are some. */
  private List<TrapScore.Played> hardTasks() {
    if (byTask.values().stream().noneMatch(task -> HardSplit.NAME.equals(task.category))) {
      return List.of();
    }
    List<TrapScore.Played> played = new ArrayList<>();
    for (Task task : plannedTasks.get()) {
      TaskCount count = byTask.get(task.id());
      if (count != null && task.isHard()) {
        played.add(new TrapScore.Played(task.parts(), count.trials()));
      }
    }
    return played;
  }

  private List<String> callWarnings() {
    int ended = endings.values().stream().mapToInt(count -> count).sum();
    if (unparsedCalls == 0) {
      boolean neverCalled =
          manifest.agent().callsModel()
              && completed >= ENOUGH_TO_EXPECT_A_CALL
              && sizes.toolCalls() == 0;
      return neverCalled
          ? List.of(
              "The agent made no tool call in the whole run. A server drops the tools if the model's chat template has no place for them; llama.cpp takes another with --chat-template-file.")
          : List.of();
    }
    return List.of(
        "In %s of %s conversations the agent's replies hold unparsed tool calls, as text or in the reasoning. They were not run, so the score may measure the server and not the model. %s"
            .formatted(unparsedCalls, ended, UnparsedCalls.ADVICE));
  }

  private @Nullable Guided guided() {
    Guidance guidance = manifest.agent().guidelines();
    if (guidance == null) {
      return null;
    }
    Set<String> learnedFrom = Set.copyOf(guidance.seenTaskIds());
    List<TaskCount> seen = new ArrayList<>();
    List<TaskCount> heldOut = new ArrayList<>();
    byTask.forEach((id, task) -> (learnedFrom.contains(id) ? seen : heldOut).add(task));
    return new Guided(
        guidance.rules(),
        guidance.minSupport(),
        guidance.sha256(),
        seen.isEmpty() ? null : group("seen", seen),
        seen.isEmpty() || heldOut.isEmpty() ? null : group("held_out", heldOut));
  }

  private @Nullable List<Double> familyInterval() {
    List<List<Trials>> families =
        TaskCount.grouped(byTask.values(), task -> task.family).values().stream()
            .map(family -> family.stream().map(TaskCount::trials).toList())
            .toList();
    return families.isEmpty() ? null : Estimate.clustered(families).interval();
  }

  private List<Score.Flaky> flaky() {
    return byTask.entrySet().stream()
        .map(task -> new Score.Flaky(task.getKey(), task.getValue().scored, task.getValue().passed))
        .filter(task -> task.passed() > 0 && task.passed() < task.scored())
        .toList();
  }

  private List<Score.Category> groups(Function<TaskCount, @Nullable String> name) {
    return TaskCount.grouped(byTask.values(), name).entrySet().stream()
        .map(entry -> group(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static Score.Category group(String name, List<TaskCount> tasks) {
    Estimate reward = TaskCount.estimate(tasks, task -> task.passed);
    return new Score.Category(
        name,
        tasks.size(),
        tasks.stream().mapToInt(task -> task.scored).sum(),
        reward.mean(),
        reward.interval(),
        TaskCount.estimate(tasks, task -> task.endState).mean());
  }

  private @Nullable Double rate(ToIntFunction<TaskCount> hits) {
    return byTask.isEmpty() ? null : TaskCount.estimate(byTask.values(), hits).mean();
  }

  private static <T> Map<Integer, T> each(Map<Integer, Estimate> byK, Function<Estimate, T> part) {
    Map<Integer, T> parts = new LinkedHashMap<>();
    byK.forEach((k, estimate) -> parts.put(k, part.apply(estimate)));
    return parts;
  }

  private static Map<String, Integer> named(Map<? extends Enum<?>, Integer> counts) {
    Map<String, Integer> named = new LinkedHashMap<>();
    counts.forEach((key, count) -> named.put(key.name().toLowerCase(Locale.ROOT), count));
    return named;
  }
}
