package dev.parley.engine.model.dialect;

import dev.parley.transcript.ToolCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message as one model sees it: whoever the model plays is the assistant. */
public sealed interface HistoryMessage {
  String text();

  record User(String text) implements HistoryMessage {}

  /**
   * The model's own turn.
   *
   * @param original sent in place of the text and calls when there is one
   */
  record Assistant(String text, List<ToolCall> calls, @Nullable String original)
      implements HistoryMessage {}

  record Result(String callId, String text, boolean error) implements HistoryMessage {}
}
