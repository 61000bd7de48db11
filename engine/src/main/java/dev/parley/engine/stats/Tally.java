package dev.parley.engine.stats;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Slots;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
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
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts a run's episodes, in whatever order they come, into a {@link Score}. */
final class Tally {
  private static final int EXAMPLES = 3;

  /** The scored conversations on one task. */
  private static final class TaskCount {
    final @Nullable String category;
    int scored;
    int passed;
    int endState;
    int gap;
    int referenceRule;

    TaskCount(@Nullable String category) {
      this.category = category;
    }
  }

  private final Manifest manifest;
  private final Slots slots;
  private final Map<String, TaskCount> byTask = new TreeMap<>();
  private final Map<Ending, Integer> endings = new EnumMap<>(Ending.class);
  private final Map<Ending.Owner, Integer> owners = new EnumMap<>(Ending.Owner.class);
  private final NavigableMap<Integer, Score.Example> failures = new TreeMap<>();
  private final NavigableMap<Integer, Score.Example> errors = new TreeMap<>();
  private final ModelUse.Sum agent = new ModelUse.Sum();
  private final ModelUse.Sum customer = new ModelUse.Sum();
  private boolean strict;
  private int leaks;

  Tally(Manifest manifest) {
    this.manifest = manifest;
    this.slots = new Slots(manifest);
  }

  void add(Episode episode) {
    endings.merge(episode.ending(), 1, Integer::sum);
    agent.add(episode.agent());
    customer.add(episode.customer());
    Verdict verdict = episode.verdict();
    if (verdict == null) {
      owners.merge(episode.ending().owner(), 1, Integer::sum);
      keep(errors, episode);
      return;
    }
    TaskCount task =
        byTask.computeIfAbsent(episode.taskId(), id -> new TaskCount(episode.category()));
    task.scored++;
    task.endState += verdict.endState() ? 1 : 0;
    if (verdict.passed()) {
      task.passed++;
    } else {
      task.gap += verdict.endState() ? 1 : 0;
      keep(failures, episode);
    }
    if (verdict instanceof StrictVerdict detail) {
      strict = true;
      task.referenceRule += detail.referenceRule() ? 1 : 0;
      leaks += detail.leaks().isEmpty() ? 0 : 1;
    }
  }

  /** Keeps the first few as planned, so that the examples do not depend on timing. */
  private void keep(NavigableMap<Integer, Score.Example> examples, Episode episode) {
    int slot = slots.of(episode.taskId(), episode.trial());
    if (examples.size() == EXAMPLES && slot > examples.lastKey()) {
      return;
    }
    List<String> reasons = new ArrayList<>();
    if (episode.cause() != null) {
      reasons.add(episode.cause());
    }
    if (episode.verdict() != null) {
      reasons.addAll(episode.verdict().reasons());
    }
    examples.put(slot, new Score.Example(episode.taskId(), episode.trial(), List.copyOf(reasons)));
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
    Estimate reward = tasks.isEmpty() ? null : estimate(tasks, task -> task.passed);
    return new Score(
        Score.FORMAT_VERSION,
        manifest.data(),
        manifest.split(),
        manifest.agent().name(),
        manifest.customer().name(),
        manifest.agent().model() == null,
        manifest.taskIds().size(),
        manifest.trials(),
        planned,
        scored,
        passed,
        errored,
        planned - scored - errored,
        reward == null ? null : reward.mean(),
        reward == null ? null : reward.standardError(),
        reward == null ? null : List.of(reward.low(), reward.high()),
        List.of((double) passed / planned, (double) (passed + planned - scored) / planned),
        Trials.passHats(trials(tasks, task -> task.passed)),
        rate(task -> task.endState),
        strict ? rate(task -> task.gap) : null,
        strict ? rate(task -> task.referenceRule) : null,
        leaks,
        categories(),
        named(endings),
        named(owners),
        Stream.of(
                agent.total("agent", manifest.agent().model()),
                customer.total("customer", manifest.customer().model()))
            .flatMap(Optional::stream)
            .toList(),
        List.copyOf(failures.values()),
        List.copyOf(errors.values()));
  }

  private List<Score.Category> categories() {
    Map<String, List<TaskCount>> byCategory = new TreeMap<>();
    for (TaskCount task : byTask.values()) {
      if (task.category != null) {
        byCategory.computeIfAbsent(task.category, name -> new ArrayList<>()).add(task);
      }
    }
    return byCategory.entrySet().stream()
        .map(entry -> category(entry.getKey(), entry.getValue()))
        .toList();
  }

  private static Score.Category category(String name, List<TaskCount> tasks) {
    Estimate reward = estimate(tasks, task -> task.passed);
    return new Score.Category(
        name,
        tasks.size(),
        tasks.stream().mapToInt(task -> task.scored).sum(),
        reward.mean(),
        List.of(reward.low(), reward.high()),
        estimate(tasks, task -> task.endState).mean());
  }

  private @Nullable Double rate(ToIntFunction<TaskCount> hits) {
    return byTask.isEmpty() ? null : estimate(byTask.values(), hits).mean();
  }

  private static Estimate estimate(Collection<TaskCount> tasks, ToIntFunction<TaskCount> hits) {
    return Estimate.of(trials(tasks, hits), task -> task.passHat(1));
  }

  private static List<Trials> trials(Collection<TaskCount> tasks, ToIntFunction<TaskCount> hits) {
    return tasks.stream().map(task -> new Trials(task.scored, hits.applyAsInt(task))).toList();
  }

  private static Map<String, Integer> named(Map<? extends Enum<?>, Integer> counts) {
    Map<String, Integer> named = new LinkedHashMap<>();
    counts.forEach((key, count) -> named.put(key.name().toLowerCase(Locale.ROOT), count));
    return named;
  }
}
