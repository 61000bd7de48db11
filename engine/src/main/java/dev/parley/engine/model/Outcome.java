package dev.parley.engine.model;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;

/** What a model made of its turn. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Outcome.Answer.class, name = "answer"),
  @JsonSubTypes.Type(value = Outcome.Empty.class, name = "empty"),
  @JsonSubTypes.Type(value = Outcome.Truncated.class, name = "truncated"),
  @JsonSubTypes.Type(value = Outcome.Capped.class, name = "capped"),
  @JsonSubTypes.Type(value = Outcome.Filtered.class, name = "filtered"),
  @JsonSubTypes.Type(value = Outcome.Overflow.class, name = "overflow"),
  @JsonSubTypes.Type(value = Outcome.Late.class, name = "late"),
  @JsonSubTypes.Type(value = Outcome.Broken.class, name = "broken")
})
public sealed interface Outcome {
  /** Words or tool calls, with any reasoning taken out. */
  record Answer(Message message) implements Outcome {}

  /** A turn that the conversation cannot go on from. */
  sealed interface Unusable extends Outcome {
    /** What happened, for a person to read. */
    String detail();

    /** How the conversation ends when this party's model is at fault. */
    default Ending ending(Party party) {
      if (this instanceof Capped) {
        return Ending.INFRASTRUCTURE_ERROR;
      }
      if (party == Party.CUSTOMER) {
        return Ending.USER_ERROR;
      }
      if (this instanceof Empty) {
        return Ending.EMPTY_REPLY;
      }
      if (this instanceof Truncated) {
        return Ending.TRUNCATED_REPLY;
      }
      if (this instanceof Late) {
        return Ending.TIMEOUT;
      }
      if (this instanceof Broken) {
        return Ending.AGENT_ERROR;
      }
      return this instanceof Filtered ? Ending.CONTENT_FILTERED : Ending.CONTEXT_WINDOW_EXCEEDED;
    }
  }

  /** Tokens were generated, but neither words nor calls. */
  record Empty(String detail) implements Unusable {
    /** How the detail starts when the server could not read the model's tool call. */
    public static final String MALFORMED_CALL =
        "The model wrote a tool call that its server could not read.";
  }

  /** The reply reached its token limit. */
  record Truncated(String detail) implements Unusable {}

  /** The reply reached a token limit that Parley chose, so the model is not at fault. */
  record Capped(String detail) implements Unusable {}

  /** The provider's content filter stopped the prompt or the reply. */
  record Filtered(String detail) implements Unusable {}

  /** The history no longer fits the model's context. */
  record Overflow(String detail) implements Unusable {}

  /** The player took longer over its turn than it may, and was cut off. */
  record Late(String detail) implements Unusable {}

  /**
   * An agent that is no bare model failed in its own code or answered with something that is no
   * message, or a customer left its part.
   */
  record Broken(String detail) implements Unusable {}
}
