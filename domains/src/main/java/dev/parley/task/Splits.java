package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.parley.value.BadInputException;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Named sets of task ids, as in {@code split_tasks.json}. */
public record Splits(@JsonValue Map<String, List<String>> byName) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Splits {
    byName.forEach(
        (name, ids) -> {
          if (ids == null) {
            throw new IllegalArgumentException("the split " + name + " needs a list of task ids");
          }
        });
    byName = Collections.unmodifiableMap(new LinkedHashMap<>(byName));
  }

  /** The split's tasks, in the order of {@code tasks}. */
  public List<Task> select(String name, List<Task> tasks) {
    Set<String> wanted = idsOf(name);
    return tasks.stream().filter(task -> wanted.contains(task.id())).toList();
  }

  public Set<String> idsOf(String name) {
    List<String> ids = byName.get(name);
    if (ids == null) {
      String known = String.join(", ", byName.keySet());
      throw new BadInputException("There is no split \"" + name + "\". Choose from " + known + ".");
    }
    return new HashSet<>(ids);
  }
}
