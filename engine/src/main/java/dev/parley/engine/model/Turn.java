package dev.parley.engine.model;

import dev.parley.transcript.ToolCall;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message as one model sees it: whoever the model plays is the assistant. */
sealed interface Turn {
  String text();

  record User(String text) implements Turn {}

  /**
   * The model's own turn.
   *
   * @param original sent in place of the text and calls when there is one
   */
  record Assistant(String text, List<ToolCall> calls, @Nullable String original) implements Turn {}

  record Result(String callId, String text, boolean error) implements Turn {}
}
