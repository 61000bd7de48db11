package dev.parley.engine.actor;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** What a lane needs from the run that it serves. Called on the lanes' threads. */
public interface Supervisor {
  /** Completes, on any thread, once the move is safe to act on. */
  CompletableFuture<Void> journal(int id, Move move);

  /** Whether conversations should be set aside instead of asking a model again. */
  boolean isStopping();

  /** An episode is over. */
  void finished(int id, Episode episode, List<Message> messages);

  /** An episode was set aside, to be resumed from the journal. */
  void parked(int id);

  /** Something failed that reaches beyond one conversation. */
  void failed(Throwable cause);

  /** Such a failure showed in this episode, which is parked next. */
  default void failed(int id, Throwable cause) {
    failed(cause);
  }

  /**
   * It is the turn of the party that is played from outside. The episode's id is that of the job.
   */
  default void paused(Checkpoint checkpoint) {
    throw new IllegalStateException("Nobody plays from outside");
  }
}
