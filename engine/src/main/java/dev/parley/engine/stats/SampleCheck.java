package dev.parley.engine.stats;

import dev.parley.engine.store.Manifest;
import dev.parley.task.Task;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Tells when the finished conversations of an unfinished run are not a fair sample of it. */
final class SampleCheck {
  private static final String UNFAIR = "The finished conversations are not a fair sample. ";

  /** A smaller share of conversations or tasks left out can hardly move the reward. */
  private static final double NOTABLE = 0.05;

  private final Manifest manifest;
  private final Supplier<List<Task>> tasks;
  private final BitSet finished = new BitSet();

  /** {@code tasks} is asked only if some task has no finished conversation. */
  SampleCheck(Manifest manifest, Supplier<List<Task>> tasks) {
    this.manifest = manifest;
    this.tasks = tasks;
  }

  void add(int slot) {
    finished.set(slot);
  }

  List<String> warnings() {
    Manifest.StoppedEarly stop = manifest.stoppedEarly();
    if (stop != null) {
      return List.of(
          String.format(
              Locale.ROOT,
              "This run was stopped early, at %,d of %,d tasks in a seeded order: %s. Its results decided when to stop, which the intervals here do not allow for.",
              manifest.taskIds().size(),
              stop.plannedTasks(),
              stop.reason()));
    }
    int count = finished.cardinality();
    if (count == 0 || count == manifest.planned() || manifest.served() != null) {
      return List.of();
    }
    List<String> reasons = new ArrayList<>();
    // Conversations open in the order of their slots, so each gap is one that opened.
    int overtaken = finished.length() - count;
    if (overtaken > NOTABLE * count) {
      reasons.add(
          "Short ones finish first, and %s that opened among them %s not finished."
              .formatted(overtaken, overtaken == 1 ? "has" : "have"));
    }
    List<String> ids = manifest.taskIds();
    Set<String> seen = new HashSet<>();
    finished.stream().forEach(slot -> seen.add(ids.get(slot % ids.size())));
    if (seen.size() < ids.size()) {
      List<Task> all = tasks.get();
      int families = families(all);
      int covered = families(all.stream().filter(task -> seen.contains(task.id())).toList());
      if (covered < families) {
        reasons.add(
            "They are the first tasks of the split, and cover only %s of its %s families."
                .formatted(covered, families));
      } else if (families == 0 && seen.size() < (1 - NOTABLE) * ids.size()) {
        reasons.add(
            "They cover only the first %s of %s tasks, whose order need not be random."
                .formatted(seen.size(), ids.size()));
      }
    }
    return reasons.isEmpty() ? List.of() : List.of(UNFAIR + String.join(" ", reasons));
  }

  private static int families(List<Task> tasks) {
    return tasks.stream()
        .map(Task::family)
        .filter(Objects::nonNull)
        .collect(Collectors.toSet())
        .size();
  }
}
