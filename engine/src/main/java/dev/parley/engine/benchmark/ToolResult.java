package dev.parley.engine.benchmark;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tool.Execution;
import dev.parley.transcript.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one tool call, in the form that is journalled.
 *
 * @param evidence what the call showed or did; empty where a replay can work that out
 * @param remote null unless another program answered
 */
public record ToolResult(
    Message.Result message,
    Execution.Outcome outcome,
    List<String> evidence,
    @Nullable Remote remote) {
  /**
   * What is needed to take a conversation up again with a back end outside the process.
   *
   * @param conversation the id by which the back end knows it
   * @param write whether this call was a real write that succeeded
   * @param start with the first result, the state that the back end reported before it
   * @param state the state that it reported after this call, if that had changed
   * @param stateLost whether the state could not be read after this call
   */
  public record Remote(
      String conversation,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean write,
      @Nullable ObjectNode start,
      @Nullable ObjectNode state,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean stateLost) {}

  /** Of a tool in this process. */
  public ToolResult(Message.Result message, Execution.Outcome outcome, List<String> evidence) {
    this(message, outcome, evidence, null);
  }

  public boolean wasRealWrite() {
    return remote != null && remote.write();
  }

  public ToolResult {
    evidence = List.copyOf(evidence);
  }
}
