package dev.parley.engine.actor;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.store.Move;
import dev.parley.task.Task;
import dev.parley.world.Overlay;
import java.util.List;

/**
 * One episode to carry out.
 *
 * @param id its number within the run
 * @param start the world as the task's conversation finds it
 * @param recorded what its models have already replied, which is used before any is asked
 */
public record Job(
    int id,
    Task task,
    int trial,
    long seed,
    Overlay start,
    Conversation opening,
    List<Move> recorded) {
  public Job {
    recorded = List.copyOf(recorded);
  }
}
