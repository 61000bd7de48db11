package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.label.Label;
import dev.parley.engine.label.ToolCallErrors;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run's transcripts show. Of a large run only a sample is read.
 *
 * @param failed how many conversations failed
 * @param failedRead how many of them were labelled
 * @param causes the labels on those, the commonest headline first
 * @param read how many conversations, passed or not, the remaining figures are drawn from
 * @param passLabels the labels on the passes among those
 * @param toolCallErrorRate the share of the agent's responses with tool calls that had a bad one
 * @param agentTurns the agent's mean number of responses in a conversation
 * @param falseClaims how many of those read have a false claim; null if claims cannot be judged
 * @param falseClaimRate their share of those read
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Diagnosis(
    int failed,
    int failedRead,
    List<Cause> causes,
    int read,
    List<Cause> passLabels,
    ToolCallErrors toolCallErrors,
    @Nullable Double toolCallErrorRate,
    @Nullable Double agentTurns,
    @Nullable Integer falseClaims,
    @Nullable Double falseClaimRate) {

  /**
   * One label.
   *
   * @param headline the conversations of which it is the main cause
   * @param conversations those that have it at all
   * @param suspected whether it rests on a heuristic in all of them
   * @param examples the first few, those that it heads first
   */
  public record Cause(
      Label label, int headline, int conversations, boolean suspected, List<Example> examples) {}

  /** How many times the agent responded, after the message that opens the conversation. */
  public static long agentTurnsIn(List<Message> messages) {
    return messages.stream()
        .skip(1)
        .filter(one -> one.party() == Party.AGENT && !(one instanceof Message.Result))
        .count();
  }

  /** Where to see a label. */
  public record Example(String taskId, int trial, List<Integer> messages, String detail) {}
}
