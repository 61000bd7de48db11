package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Api;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
 * @param match where calls are compared by their arguments, the rule for each that is not exact
 * @param result a canned result, given in place of a back end's
 * @param refused whether the back end is expected to turn this call down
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
    @Nullable String report,
    @Nullable Map<String, Match> match,
    @Nullable JsonNode result,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean refused) {

  /** An action of a domain whose tools run in this process. */
  public Action(
      String actionId,
      @Nullable Party requestor,
      String name,
      ObjectNode arguments,
      @Nullable String info,
      @Nullable List<String> compareArgs,
      List<String> after,
      List<String> evidence,
      List<Fact> terms,
      @Nullable String proposal,
      @Nullable String report) {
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
        proposal,
        report,
        null,
        null,
        false);
  }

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

  /** A copy of the arguments, less those that {@code compareArgs} or {@code match} rule out. */
  public ObjectNode compared() {
    ObjectNode compared = arguments.deepCopy();
    if (compareArgs != null) {
      compared.retain(compareArgs);
    }
    if (match != null) {
      compared.properties().removeIf(one -> match.get(one.getKey()) == Match.ANY);
    }
    return compared;
  }

  Optional<CannedResult> canned() {
    return Optional.ofNullable(result)
        .map(given -> new CannedResult(name, compared(), match, given, refused));
  }

  /** How messages name this step. */
  public String label() {
    return "step " + actionId + " (" + name + ")";
  }
}
