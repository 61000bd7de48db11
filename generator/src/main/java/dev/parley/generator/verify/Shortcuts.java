package dev.parley.generator.verify;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Footprint;
import dev.parley.world.Overlay;
import dev.parley.world.RowChange;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * An environment that does not run a call again where all that it looked at is unchanged. A spoiled
 * solution repeats every later call, and few of them touch what was spoiled. For one task, on one
 * thread.
 */
final class Shortcuts implements Environment {
  private record FirstCall(
      Party caller, String tool, Footprint footprint, Execution execution, List<RowChange> writes) {
    Execution on(Overlay world) {
      return execution.leaving(world.with(writes));
    }
  }

  private final Environment real;

  /** By identity, as the calls made from one step share its arguments. */
  private final IdentityHashMap<ObjectNode, FirstCall> firsts = new IdentityHashMap<>();

  Shortcuts(Environment real) {
    this.real = real;
  }

  @Override
  public Overlay start(Task task) {
    return real.start(task);
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return real.tools(task, party);
  }

  @Override
  public Execution execute(Task task, Overlay world, Party caller, ToolCall call) {
    FirstCall first = firsts.get(call.arguments());
    if (first == null) {
      first = run(task, world, caller, call);
      firsts.put(call.arguments(), first);
      return first.on(world);
    }
    return first.caller() == caller
            && first.tool().equals(call.name())
            && first.footprint().fits(world)
        ? first.on(world)
        : real.execute(task, world, caller, call);
  }

  private FirstCall run(Task task, Overlay world, Party caller, ToolCall call) {
    Footprint footprint = new Footprint(world);
    Execution execution = real.execute(task, footprint.watched(), caller, call);
    execution.evidence(); // It may look at the world too.
    return new FirstCall(
        caller, call.name(), footprint, execution, footprint.writes(execution.world()));
  }
}
