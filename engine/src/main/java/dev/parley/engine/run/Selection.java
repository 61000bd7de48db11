package dev.parley.engine.run;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which tasks to run: those of the split, then those with these ids, then the first so many.
 *
 * @param ids empty for all
 * @param limit null for all
 */
public record Selection(String split, List<String> ids, @Nullable Integer limit) {
  /** In the dataset's order. */
  public List<Task> of(Benchmark benchmark) {
    List<Task> tasks = benchmark.tasksOf(split);
    if (tasks.isEmpty()) {
      throw new BadInputException("The split \"" + split + "\" has no tasks.");
    }
    Set<String> inSplit = tasks.stream().map(Task::id).collect(Collectors.toSet());
    Set<String> wanted = new HashSet<>();
    for (String id : ids) {
      if (!wanted.add(id)) {
        throw new BadInputException("--task-ids has " + id + " twice.");
      }
      if (!inSplit.contains(id)) {
        boolean exists = benchmark.tasks().stream().anyMatch(task -> task.id().equals(id));
        throw new BadInputException(
            exists
                ? "--task-ids: the task %s is not in the split \"%s\".".formatted(id, split)
                : "--task-ids: there is no task %s. Ids look like %s."
                    .formatted(id, tasks.get(0).id()));
      }
    }
    return tasks.stream()
        .filter(task -> ids.isEmpty() || wanted.contains(task.id()))
        .limit(limit == null ? Long.MAX_VALUE : limit)
        .toList();
  }
}
