package dev.parley.engine.benchmark;

import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/**
 * What answers the tool calls of one conversation, at one point in it. Each call gives the back end
 * for the next, so one that keeps its state in this process can be forked by keeping a reference.
 */
public interface Backend {
  /** A call's result, and the back end after it. */
  record Answer(ToolResult result, Backend next) {}

  /** The back end is down or too slow. The conversation goes unscored, and can be resumed. */
  final class Unavailable extends RuntimeException {
    private final boolean sent;

    /** For a call that may have reached the back end. */
    public Unavailable(String message) {
      this(message, true);
    }

    public Unavailable(String message, boolean sent) {
      super(message, null, false, false);
      this.sent = sent;
    }

    /** False if the call is known to have had no effect. */
    public boolean mayHaveBeenMade() {
      return sent;
    }
  }

  /** Must not block. A refusal is an answer, and any failure but {@link Unavailable} is a bug. */
  CompletionStage<Answer> call(Party caller, ToolCall call);

  /**
   * Whether a call can be made again, with the same result and no harm. If not, each result is
   * journalled before the conversation goes on, and resuming and replaying read it from there.
   */
  boolean isReplayable();

  /** Whether this call must never be sent again, even if its result was lost. */
  default boolean isRealWrite(ToolCall call) {
    return false;
  }

  /** The back end after a call whose result the journal holds. Nothing is called. */
  default Backend after(ToolCall call, ToolResult recorded) {
    return this;
  }

  /** For another conversation that goes on from here; empty if its state cannot be copied. */
  default Optional<Backend> forked() {
    return Optional.of(this);
  }

  /** The conversation has ended or is set aside. Must not block. */
  default void close() {}
}
