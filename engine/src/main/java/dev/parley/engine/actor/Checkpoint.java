package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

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

  /** The same point as the start of another episode; empty if its back end cannot be copied. */
  public Optional<Checkpoint> forked() {
    return backend
        .forked()
        .map(copy -> new Checkpoint(job, conversation, copy, moves, moves.size(), now()));
  }

  /** This earlier point in place of {@code later}; empty if the calls between cannot be undone. */
  public Optional<Checkpoint> inPlaceOf(Checkpoint later) {
    if (backend.isReplayable() || backend.equals(later.backend)) {
      return Optional.of(this);
    }
    Optional<Backend> copy = later.backend.forked().flatMap(possible -> backend.forked());
    copy.ifPresent(back -> later.backend.close());
    return copy.map(back -> new Checkpoint(job, conversation, back, moves, inherited, started));
  }

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }
}
