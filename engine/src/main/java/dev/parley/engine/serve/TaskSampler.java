package dev.parley.engine.serve;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.actor.Job;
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
import org.jspecify.annotations.Nullable;

/** The tasks that a server offers, and the draws from them. It belongs to one event loop. */
final class TaskSampler {
  private static final String TRAIN = "train";

  /** The fields of a task that callers may see. */
  record Listed(
      String id, @Nullable String family, @Nullable String category, List<String> splits) {}

  private final Plan plan;
  private final List<Listed> tasks = new ArrayList<>();
  private final Map<String, Integer> places = new HashMap<>();
  private final Map<String, List<Listed>> splits = new LinkedHashMap<>();
  private final Map<String, Deque<Listed>> decks = new HashMap<>();
  private final TrialSeeds seeds;
  private final Rng rng;

  TaskSampler(Plan plan) {
    this.plan = plan;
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
    for (Task task : plan.tasks()) {
      Listed listed =
          new Listed(
              task.id(),
              task.family(),
              task.category(),
              splitsOf.getOrDefault(task.id(), List.of()));
      places.put(task.id(), tasks.size());
      tasks.add(listed);
      listed
          .splits()
          .forEach(split -> splits.computeIfAbsent(split, unused -> new ArrayList<>()).add(listed));
    }
  }

  /** All of them if {@code split} is null. */
  List<Listed> list(@Nullable String split) {
    List<Listed> found = split == null ? tasks : splits.get(split);
    if (found == null) {
      throw new ApiError(
          404,
          "no_such_split",
          "This server offers no task of that split. It has "
              + String.join(", ", splits.keySet())
              + ".");
    }
    return found;
  }

  /** An episode of this task or, with none named, of the next in a shuffled pass over a split. */
  Job job(@Nullable String taskId, @Nullable String split, @Nullable Long seed) {
    if (taskId != null && split != null) {
      throw ApiError.badRequest("Give task_id or split, not both.");
    }
    Integer place =
        places.get(
            taskId == null
                ? draw(split == null && splits.containsKey(TRAIN) ? TRAIN : split)
                : taskId);
    if (place == null) {
      throw new ApiError(
          404,
          "no_such_task",
          "This server offers no task with that task_id. GET /v1/tasks lists them.");
    }
    return plan.unplanned(place, seed == null ? seeds.next() : seed);
  }

  private String draw(@Nullable String split) {
    List<Listed> all = list(split);
    Deque<Listed> deck =
        decks.computeIfAbsent(requireNonNullElse(split, ""), unused -> new ArrayDeque<>());
    if (deck.isEmpty()) {
      deck.addAll(rng.shuffled(all));
    }
    return deck.removeFirst().id();
  }
}
