package dev.parley.domain;

import dev.parley.score.Environment;
import dev.parley.score.Scorer;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.world.View;
import java.util.List;

/** A domain with its data loaded, whose tools and scorer run in this process. */
public interface LoadedDomain {
  String domain();

  List<Task> tasks();

  Splits splits();

  /** The tasks of one split, in the order of {@link #tasks}. */
  default List<Task> tasksOf(String split) {
    return splits().select(split, tasks());
  }

  /** The policy that the agent is given for this task. */
  String policy(Task task);

  /** What the agent is shown about the signed-in customer; empty if nobody is signed in. */
  String customerContext(View start);

  Environment environment();

  /** By the newest rules. */
  Scorer scorer();

  /** By the rules of one scoring version, where they differ. */
  default Scorer scorer(int version) {
    return scorer();
  }
}
