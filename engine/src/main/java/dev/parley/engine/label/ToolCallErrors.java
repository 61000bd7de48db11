package dev.parley.engine.label;

import org.jspecify.annotations.Nullable;

/**
 * OpenRouter's tool-call error rate, which counts responses and not calls. A call is bad if its
 * arguments do not parse, its tool was not offered, or it fails the tool's JSON Schema.
 *
 * @param responses the agent's responses that ended in tool calls
 * @param bad those of them with at least one bad call
 */
public record ToolCallErrors(long responses, long bad) {
  public static final ToolCallErrors NONE = new ToolCallErrors(0, 0);

  public ToolCallErrors plus(ToolCallErrors other) {
    return new ToolCallErrors(responses + other.responses, bad + other.bad);
  }

  /** Null if no tool was called. */
  public @Nullable Double rate() {
    return responses == 0 ? null : (double) bad / responses;
  }
}
