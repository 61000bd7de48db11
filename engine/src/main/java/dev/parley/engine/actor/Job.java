package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.task.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One episode to carry out.
 *
 * @param id its number within the run
 * @param start the back end as the task's conversation finds it
 * @param recorded what its journal holds, which is used before anything is asked again
 * @param earlier how it came out before, if it is over and has only to be judged
 */
public record Job(
    int id,
    Task task,
    int trial,
    long seed,
    Backend start,
    Conversation opening,
    List<Move> recorded,
    @Nullable Episode earlier) {

  /** A conversation that is still to be held. */
  public Job(
      int id,
      Task task,
      int trial,
      long seed,
      Backend start,
      Conversation opening,
      List<Move> recorded) {
    this(id, task, trial, seed, start, opening, recorded, null);
  }

  public Job {
    recorded = List.copyOf(recorded);
  }

  Job numbered(int number) {
    return new Job(number, task, trial, seed, start, opening, recorded, earlier);
  }
}
