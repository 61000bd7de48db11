package dev.parley.engine.benchmark;

import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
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
    public Unavailable(String message) {
      super(message, null, false, false);
    }
  }

  /** Must not block. A refusal is an answer, and any failure but {@link Unavailable} is a bug. */
  CompletionStage<Answer> call(Party caller, ToolCall call);

  /**
   * Whether a call can be made again, with the same result and no harm. If not, each result is
   * journalled before the conversation goes on, and resuming and replaying read it from there.
   */
  boolean isReplayable();
}
