package dev.parley.score;

import dev.parley.task.Task;
import dev.parley.value.Api;
import java.util.List;
import java.util.Optional;

/** How a domain divides its tasks and tools. One that does gets a {@link Breakdown} a verdict. */
@Api
public interface Divisions {
  List<Breakdown.Group> groupsOf(Task task);

  /** The part of the business that a tool acts in; empty for one that only manages memory. */
  Optional<String> partOf(String tool);
}
