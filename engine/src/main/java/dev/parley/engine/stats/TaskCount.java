package dev.parley.engine.stats;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The scored conversations on one task, counted as they are read. */
final class TaskCount {
  final @Nullable String family;
  final @Nullable String category;
  int scored;
  int passed;
  int endState;
  int gap;
  int referenceRule;
  boolean idlePasses;

  TaskCount(@Nullable String family, @Nullable String category) {
    this.family = family;
    this.category = category;
  }

  Trials trials() {
    return new Trials(scored, passed);
  }

  static Estimate estimate(Collection<TaskCount> tasks, ToIntFunction<TaskCount> hits) {
    return Estimate.reward(
        tasks.stream().map(task -> new Trials(task.scored, hits.applyAsInt(task))).toList());
  }

  /** Leaves out the tasks that have no such name. */
  static SortedMap<String, List<TaskCount>> grouped(
      Collection<TaskCount> tasks, Function<TaskCount, @Nullable String> name) {
    SortedMap<String, List<TaskCount>> groups = new TreeMap<>();
    for (TaskCount task : tasks) {
      String key = name.apply(task);
      if (key != null) {
        groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(task);
      }
    }
    return groups;
  }
}
