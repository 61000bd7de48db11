package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a task's world differs from the base when the conversation starts.
 *
 * @param messageHistory earlier messages, in τ²-bench's format
 * @param toolResults canned answers to calls, given in place of a back end's
 */
@Api
public record InitialState(
    @Nullable Data initializationData,
    @Nullable List<EnvCall> initializationActions,
    @Nullable List<JsonNode> messageHistory,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<CannedResult> toolResults) {

  /** A state with no canned results. */
  public InitialState(
      @Nullable Data initializationData,
      @Nullable List<EnvCall> initializationActions,
      @Nullable List<JsonNode> messageHistory) {
    this(initializationData, initializationActions, messageHistory, List.of());
  }

  /** Rows to deep-merge into the business's tables and the customer's. */
  public record Data(@Nullable ObjectNode agentData, @Nullable ObjectNode userData) {}

  public static InitialState of(ObjectNode agentData) {
    return new InitialState(new Data(agentData, null), null, null);
  }
}
