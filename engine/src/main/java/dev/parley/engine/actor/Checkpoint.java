package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * An episode that waits for someone outside the lanes to speak. It is immutable and no lane holds
 * anything of it, so it can be kept for any time, and be resumed any number of times.
 *
 * @param moves the models' replies so far
 * @param inherited how many of them another episode has paid for
 */
public record Checkpoint(
    Job job,
    Conversation conversation,
    Backend backend,
    List<Move> moves,
    int inherited,
    Instant started) {
  /** The point before anything has been said. */
  public static Checkpoint opening(Job job) {
    return new Checkpoint(job, job.opening(), job.start(), List.of(), 0, now());
  }

  /** After the message of the party that was awaited. */
  public Checkpoint replied(Message message) {
    return new Checkpoint(
        job, conversation.replied(message, Duration.ZERO), backend, moves, inherited, started);
  }

  /** The same point as the start of another episode. */
  public Checkpoint forked() {
    return new Checkpoint(job, conversation, backend, moves, moves.size(), now());
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }
}
