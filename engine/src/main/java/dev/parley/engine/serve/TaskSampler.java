package dev.parley.engine.serve;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.run.Plan;
import dev.parley.engine.run.TrialSeeds;
import dev.parley.generator.random.Rng;
import dev.parley.task.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that a server offers, and the draws from them. Every data seed has the same ids,
 * families and splits, so one list serves for all. It belongs to one event loop.
 */
final class TaskSampler {
  private static final String TRAIN = "train";

  /** The fields of a task that callers may see. */
  record Listed(
      String id, @Nullable String family, @Nullable String category, List<String> splits) {}

  /** With neither, it means the tasks of the server's own split. */
  record Filter(@Nullable String split, @Nullable String family) {}

  /** What is left of one dataset's shuffled passes. */
  static final class Decks {
    private final Map<Filter, Deque<Listed>> byFilter = new HashMap<>();
  }

  private final Map<String, Listed> offered = new LinkedHashMap<>();
  private final Map<Filter, List<Listed>> found = new HashMap<>();
  private final TrialSeeds seeds;
  private final Rng rng;

  /** {@code others} are outside the plan, and are drawn only by their split, family or id. */
  TaskSampler(Plan plan, List<Task> others) {
    this.seeds = new TrialSeeds(plan.manifest().seed());
    this.rng = Rng.seeded(plan.manifest().seed()).fork("draws");
    Map<String, List<String>> splitsOf = new HashMap<>();
    plan.data()
        .splits()
        .byName()
        .forEach(
            (split, ids) ->
                ids.forEach(
                    id -> splitsOf.computeIfAbsent(id, unused -> new ArrayList<>()).add(split)));
    plan.tasks().forEach(task -> offer(task, splitsOf));
    found.put(new Filter(null, null), List.copyOf(offered.values()));
    others.forEach(task -> offer(task, splitsOf));
  }

  private void offer(Task task, Map<String, List<String>> splitsOf) {
    offered.putIfAbsent(
        task.id(),
        new Listed(
            task.id(),
            task.family(),
            task.category(),
            splitsOf.getOrDefault(task.id(), List.of())));
  }

  List<String> ids() {
    return List.copyOf(offered.keySet());
  }

  /** Never empty. */
  List<Listed> list(Filter filter) {
    List<Listed> tasks = matching(filter);
    if (!tasks.isEmpty()) {
      return tasks;
    }
    List<Listed> inSplit = matching(new Filter(filter.split(), null));
    if (inSplit.isEmpty()) {
      throw new ApiError(
          404,
          "no_such_split",
          "This server offers no task of that split. It has "
              + named(offered.values().stream().flatMap(task -> task.splits().stream()))
              + ".");
    }
    Stream<Listed> among = filter.split() == null ? offered.values().stream() : inSplit.stream();
    throw new ApiError(
        404,
        "no_such_family",
        "%s has no task of that family. It has %s."
            .formatted(
                filter.split() == null ? "This server" : "That split",
                named(among.map(Listed::family).filter(Objects::nonNull))));
  }

  private static String named(Stream<String> names) {
    String all = names.distinct().collect(Collectors.joining(", "));
    return all.isEmpty() ? "none" : all;
  }

  private List<Listed> matching(Filter filter) {
    List<Listed> tasks = found.get(filter);
    if (tasks == null) {
      tasks =
          offered.values().stream()
              .filter(task -> filter.split() == null || task.splits().contains(filter.split()))
              .filter(task -> filter.family() == null || filter.family().equals(task.family()))
              .toList();
      if (!tasks.isEmpty()) { // Misspelt names must not pile up.
        found.put(filter, tasks);
      }
    }
    return tasks;
  }

  /** Refuses what no seed could give, before a seed is generated for it. */
  void check(@Nullable String taskId, Filter filter) {
    if (taskId == null) {
      list(filter);
    } else if (filter.split() != null || filter.family() != null) {
      throw ApiError.badRequest(
          "Give task_id or %s, not both.".formatted(filter.split() == null ? "family" : "split"));
    } else if (!offered.containsKey(taskId)) {
      throw noSuchTask();
    }
  }

  static ApiError noSuchTask() {
    return new ApiError(
        404,
        "no_such_task",
        "This server offers no task with that task_id. GET /v1/tasks lists them.");
  }

  /** The next id in a shuffled pass. With no split named, it is from train if that has any. */
  String draw(Filter asked, Decks decks) {
    Filter orTrain = new Filter(requireNonNullElse(asked.split(), TRAIN), asked.family());
    Filter filter = matching(orTrain).isEmpty() ? asked : orTrain;
    Deque<Listed> deck = decks.byFilter.computeIfAbsent(filter, unused -> new ArrayDeque<>());
    if (deck.isEmpty()) {
      deck.addAll(rng.shuffled(list(filter)));
    }
    return deck.removeFirst().id();
  }

  long nextTrialSeed() {
    return seeds.next();
  }
}
