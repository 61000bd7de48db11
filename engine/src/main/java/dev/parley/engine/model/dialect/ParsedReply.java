package dev.parley.engine.model.dialect;

import dev.parley.transcript.ToolCall;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A reply as read from any dialect, with inline reasoning removed from its text.
 *
 * @param reasoned whether it holds reasoning, which shows that tokens were generated
 * @param reasoning all that the model wrote, which is read only if the reply is empty
 */
public record ParsedReply(
    String text,
    List<ToolCall> calls,
    Stop stop,
    boolean reasoned,
    Supplier<String> reasoning,
    @Nullable String original,
    @Nullable TokenCounts usage) {

  /** Why the model stopped. */
  public enum Stop {
    FINISHED,
    LENGTH,
    FILTER,
    OVERFLOW,
    MALFORMED_CALL
  }

  /** Whether the server came back with nothing, as a provider that is still warming up does. */
  public boolean isBlank() {
    return stop == Stop.FINISHED
        && text.isBlank()
        && calls.isEmpty()
        && !reasoned
        && (usage == null || usage.output() == 0);
  }

  /** This reply, as one that its token limit ended. */
  public ParsedReply cut() {
    return new ParsedReply(text, calls, Stop.LENGTH, reasoned, reasoning, original, usage);
  }
}
