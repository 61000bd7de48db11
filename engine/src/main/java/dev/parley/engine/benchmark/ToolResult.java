package dev.parley.engine.benchmark;

import dev.parley.tool.Execution;
import dev.parley.transcript.Message;
import java.util.List;

/**
 * What came of one tool call, in the form that is journalled.
 *
 * @param evidence what the call showed or did; empty where a replay can work that out
 */
public record ToolResult(Message.Result message, Execution.Outcome outcome, List<String> evidence) {
  public ToolResult {
    evidence = List.copyOf(evidence);
  }
}
