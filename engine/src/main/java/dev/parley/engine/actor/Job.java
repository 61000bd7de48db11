package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.task.Task;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One episode to carry out.
 *
 * @param id its number within the run
 * @param start the back end as the task's conversation finds it
 * @param recorded what its journal holds, which is used before anything is asked again
 * @param earlier how it came out before, if it is over and has only to be judged
 * @param cast null unless the task is of other data than the lane was set up for
 */
@RecordBuilder
public record Job(
    int id,
    Task task,
    int trial,
    long seed,
    Backend start,
    Conversation opening,
    List<Move> recorded,
    @Nullable Episode earlier,
    @Nullable Cast cast)
    implements JobBuilder.With {

  /** The customer and the scorer of one dataset. */
  public record Cast(Actor customer, Scoring scoring) {}

  /** A conversation that is still to be held. */
  public Job(
      int id,
      Task task,
      int trial,
      long seed,
      Backend start,
      Conversation opening,
      List<Move> recorded) {
    this(id, task, trial, seed, start, opening, recorded, null, null);
  }

  public Job {
    recorded = List.copyOf(recorded);
  }

  Actor customerOr(Actor usual) {
    return cast == null ? usual : cast.customer();
  }

  Scoring scoringOr(Scoring usual) {
    return cast == null ? usual : cast.scoring();
  }
}
