package dev.parley.transcript;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.parley.value.Api;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a transcript. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Message.Text.class, name = "text"),
  @JsonSubTypes.Type(value = Message.Calls.class, name = "calls"),
  @JsonSubTypes.Type(value = Message.Result.class, name = "result")
})
@Api
public sealed interface Message {
  /** Who spoke, called, or is being answered. */
  Party party();

  /** Words that reach the other party. */
  record Text(Party party, String text) implements Message {}

  /**
   * Tool calls, which run in order.
   *
   * @param aside text sent along with the calls, which the other party never sees
   */
  record Calls(Party party, List<ToolCall> calls, @Nullable String aside) implements Message {
    public Calls {
      calls = List.copyOf(calls);
    }
  }

  /**
   * A tool's answer to one call.
   *
   * @param error whether it counts toward the limit on tool errors
   */
  record Result(Party party, String callId, String content, boolean error) implements Message {
    /**
     * Whether it is an error, flagged or only worded as one, or a business's refusal with a code.
     */
    public boolean rejects() {
      return error || content.startsWith("{\"error_code\"") || content.startsWith("Error:");
    }
  }

  static Text agent(String text) {
    return new Text(Party.AGENT, text);
  }

  static Text customer(String text) {
    return new Text(Party.CUSTOMER, text);
  }

  static Calls agentCalls(List<ToolCall> calls) {
    return new Calls(Party.AGENT, calls, null);
  }
}
