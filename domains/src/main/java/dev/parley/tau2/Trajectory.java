package dev.parley.tau2;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One conversation as the first τ-bench stores it, with its messages in OpenAI's shape.
 *
 * @param info holds the task and, if the conversation broke, an {@code error}
 */
record Trajectory(
    String taskId,
    @Nullable Integer trial,
    double reward,
    @Nullable JsonNode info,
    List<Turn> traj) {
  record Turn(
      StoredMessage.Role role,
      @Nullable String content,
      @Nullable List<Call> toolCalls,
      @Nullable String toolCallId) {}

  record Call(@Nullable String id, Function function) {}

  record Function(String name, String arguments) {}

  Simulation simulation() {
    return SimulationBuilder.builder()
        .id(taskId + "/" + requireNonNullElse(trial, 0))
        .taskId(taskId)
        .trial(trial)
        .terminationReason(ending())
        .rewardInfo(RewardInfo.bare(reward, ""))
        .messages(traj.stream().map(Trajectory::message).toList())
        .build();
  }

  /** The file does not say, so this reads the last message. τ-bench counts an error as a 0. */
  private Ending ending() {
    if (traj.isEmpty() || (info != null && info.has("error"))) {
      return Ending.AGENT_ERROR;
    }
    Turn last = traj.get(traj.size() - 1);
    String text = requireNonNullElse(last.content(), "");
    if (text.contains("###STOP###")) {
      return Ending.USER_STOP;
    }
    return reward > 0 || text.contains("Transfer successful")
        ? Ending.AGENT_STOP
        : Ending.MAX_STEPS;
  }

  private static StoredMessage message(Turn turn) {
    return StoredMessageBuilder.builder()
        .id(turn.toolCallId())
        .role(turn.role())
        .content(turn.content())
        .toolCalls(Tau2Scorer.orNone(turn.toolCalls()).stream().map(Trajectory::call).toList())
        .error(
            turn.role() == StoredMessage.Role.TOOL
                && requireNonNullElse(turn.content(), "").startsWith("Error"))
        .build();
  }

  private static StoredMessage.Call call(Call call) {
    String id = requireNonNullElse(call.id(), "");
    Function function = call.function();
    ToolCall parsed;
    try {
      parsed =
          ToolCall.of(
              id, function.name(), JsonInput.read("", function.arguments(), ObjectNode.class));
    } catch (BadInputException noObject) {
      parsed = ToolCall.malformed(id, function.name(), function.arguments());
    }
    return StoredMessage.Call.of(Party.AGENT, parsed);
  }
}
