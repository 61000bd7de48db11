package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Api;
import dev.parley.value.Json;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A task's own answer to a call, given in place of a back end's.
 *
 * @param arguments those that the call must have; null for any call of the tool
 * @param result text as it is, and anything else as JSON
 * @param refused whether it is the tool's refusal
 */
@Api
public record CannedResult(
    String name,
    @Nullable ObjectNode arguments,
    @Nullable Map<String, Match> match,
    JsonNode result,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean refused) {

  /** The first of the task's that answers this call: a step's own, and then those of its world. */
  public static Optional<CannedResult> find(Task task, ToolCall call) {
    return of(task).filter(canned -> canned.answers(call)).findFirst();
  }

  /** All that the task gives, in the order in which they are tried. */
  public static Stream<CannedResult> of(Task task) {
    InitialState initial = task.initialState();
    return Stream.concat(
        task.solution().stream().flatMap(action -> action.canned().stream()),
        initial == null ? Stream.empty() : initial.toolResults().stream());
  }

  public boolean answers(ToolCall call) {
    return name.equals(call.name())
        && (arguments == null || Match.all(arguments, match, call.arguments()));
  }

  public String content() {
    return result.isTextual() ? result.textValue() : Json.text(result);
  }
}
