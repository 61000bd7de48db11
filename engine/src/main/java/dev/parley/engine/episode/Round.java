package dev.parley.engine.episode;

import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.PassingFault;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The results of one message's tool calls, and the world after them. */
public record Round(List<Message.Result> results, Overlay world) {
  /** Runs the calls in order, going on past errors. */
  public static Round of(Environment environment, Task task, Overlay before, Message.Calls calls) {
    return of(environment, task, before, calls, new BitSet());
  }

  /** The same, but the calls in the {@code failing} places meet a passing fault. */
  public static Round of(
      Environment environment, Task task, Overlay before, Message.Calls calls, BitSet failing) {
    Overlay world = before;
    List<Message.Result> results = new ArrayList<>();
    for (ToolCall call : calls.calls()) {
      Execution execution =
          failing.get(results.size())
              ? PassingFault.in(world)
              : environment.execute(task, world, calls.party(), call);
      world = execution.world();
      results.add(execution.resultFor(calls.party(), call));
    }
    return new Round(List.copyOf(results), world);
  }
}
