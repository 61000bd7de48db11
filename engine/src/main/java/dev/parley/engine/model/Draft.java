package dev.parley.engine.model;

import static java.util.Objects.requireNonNullElse;

import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A reply in any dialect, before it is judged.
 *
 * @param reasoned whether it holds reasoning, which shows that tokens were generated
 * @param reasoning all that the model wrote, which is read only if the reply is empty
 */
record Draft(
    String text,
    List<ToolCall> calls,
    Stop stop,
    boolean reasoned,
    Supplier<String> reasoning,
    @Nullable String original,
    @Nullable Usage usage) {

  /** Why the model stopped. */
  enum Stop {
    FINISHED,
    LENGTH,
    FILTER,
    OVERFLOW,
    MALFORMED_CALL
  }

  /** Whether the server came back with nothing, as a provider that is still warming up does. */
  boolean isBlank() {
    return stop == Stop.FINISHED
        && text.isBlank()
        && calls.isEmpty()
        && !reasoned
        && (usage == null || usage.output() == 0);
  }

  /** This reply, as one that its token limit ended. */
  Draft cut() {
    return new Draft(text, calls, Stop.LENGTH, reasoned, reasoning, original, usage);
  }

  Outcome outcome(Party party) {
    return switch (stop) {
      case LENGTH -> new Outcome.Truncated("The reply reached its token limit" + whereCut());
      case FILTER -> new Outcome.Filtered("The provider's content filter stopped the reply.");
      case OVERFLOW -> new Outcome.Overflow("The reply ran past the model's context window.");
      case MALFORMED_CALL -> new Outcome.Empty(Outcome.Empty.MALFORMED_CALL);
      case FINISHED -> finished(party);
    };
  }

  private String whereCut() {
    if (calls.isEmpty()) {
      return text.isBlank() ? "." : " after: " + Wire.excerpt(text, 200);
    }
    ToolCall last = calls.get(calls.size() - 1);
    String arguments = requireNonNullElse(last.unparsed(), last.arguments().toString());
    return " in a tool call: " + Wire.excerpt(last.name() + " " + arguments, 200);
  }

  private Outcome finished(Party party) {
    if (!calls.isEmpty()) {
      return new Outcome.Answer(new Message.Calls(party, calls, text.isBlank() ? null : text));
    }
    return text.isBlank()
        ? new Outcome.Empty(
            UnparsedCalls.isIn(reasoning.get())
                ? UnparsedCalls.IN_REASONING
                : "The reply had neither text nor tool calls.")
        : new Outcome.Answer(new Message.Text(party, text));
  }
}
