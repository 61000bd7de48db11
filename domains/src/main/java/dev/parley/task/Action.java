package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Api;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a task's solution.
 *
 * @param requestor who makes the call; the agent if null
 * @param compareArgs the arguments that τ²-bench's own rule compares
 * @param after the ids of the actions that must come before this one
 * @param evidence the part of this call's evidence that is required; all of it if empty
 * @param terms what the agent must state, and the customer answer, before this call
 * @param proposal what an agent could say before this call: the act, its terms and a question
 * @param report what an agent could say once this call is made
 */
@Api
public record Action(
    String actionId,
    @Nullable Party requestor,
    String name,
    ObjectNode arguments,
    @Nullable String info,
    @Nullable List<String> compareArgs,
    List<String> after,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> evidence,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fact> terms,
    @Nullable String proposal,
    @Nullable String report) {

  /** An action with no words for the agent. */
  public Action(
      String actionId,
      @Nullable Party requestor,
      String name,
      ObjectNode arguments,
      @Nullable String info,
      @Nullable List<String> compareArgs,
      List<String> after,
      List<String> evidence,
      List<Fact> terms) {
    this(
        actionId,
        requestor,
        name,
        arguments,
        info,
        compareArgs,
        after,
        evidence,
        terms,
        null,
        null);
  }

  public Party caller() {
    return requestor == null ? Party.AGENT : requestor;
  }

  public ToolCall asCall(String callId) {
    return ToolCall.of(callId, name, arguments);
  }

  /** How messages name this step. */
  public String label() {
    return "step " + actionId + " (" + name + ")";
  }
}
