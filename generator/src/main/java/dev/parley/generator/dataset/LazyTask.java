package dev.parley.generator.dataset;

import dev.parley.task.Task;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A task that is generated when it is first asked for, as a run may need only a fifth of them. */
final class LazyTask {
  private final String id;
  private final Supplier<Task> draw;
  private @Nullable Task task;

  LazyTask(String id, Supplier<Task> draw) {
    this.id = id;
    this.draw = draw;
  }

  static List<LazyTask> of(List<Task> tasks) {
    return tasks.stream().map(task -> new LazyTask(task.id(), () -> task)).toList();
  }

  String id() {
    return id;
  }

  synchronized Task get() {
    if (task == null) {
      task = draw.get();
    }
    return task;
  }
}
