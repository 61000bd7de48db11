package dev.parley.score;

import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.PassingFault;
import dev.parley.tool.Tool;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A conversation's tool calls, run again on a fresh world.
 *
 * @param end the world after the last call
 */
record ReplayedCalls(List<Call> calls, Overlay end) {
  /**
   * One call that was run.
   *
   * @param message the index of the message that holds it
   * @param order its place among all of the conversation's calls
   * @param kind that of its tool; an unknown tool counts as a read
   */
  record Call(
      int message,
      int order,
      Party party,
      ToolCall request,
      Tool.Kind kind,
      Execution.Outcome outcome,
      List<String> evidence,
      Supplier<String> output) {

    boolean succeeded() {
      return outcome == Execution.Outcome.DONE;
    }
  }

  static ReplayedCalls of(Environment environment, Solution solution, List<Message> messages) {
    Task task = solution.task();
    List<Call> calls = new ArrayList<>();
    Overlay world = solution.start();
    // The start already holds the effects of the task's history.
    for (int index = TaskHistory.length(task, messages); index + 1 < messages.size(); index++) {
      // Calls with no result after them were never run.
      if (messages.get(index) instanceof Message.Calls batch
          && messages.get(index + 1) instanceof Message.Result) {
        for (CallWithResult recorded : CallWithResult.at(messages, index)) {
          ToolCall request = recorded.call();
          Execution execution =
              PassingFault.is(recorded.result())
                  ? PassingFault.in(world)
                  : solution.known(world, batch.party(), request);
          if (execution == null) {
            execution = environment.execute(task, world, batch.party(), request);
          }
          Tool.Kind kind =
              environment
                  .tools(task, batch.party())
                  .find(request.name())
                  .map(Tool::kind)
                  .orElse(Tool.Kind.READ);
          calls.add(
              new Call(
                  index,
                  calls.size(),
                  batch.party(),
                  request,
                  kind,
                  execution.outcome(),
                  execution.evidence(),
                  execution::content));
          world = execution.world();
        }
      }
    }
    return new ReplayedCalls(List.copyOf(calls), world);
  }
}
