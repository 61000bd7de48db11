package dev.parley.generator.verify;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Environment;
import dev.parley.score.Observer;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Overlay;
import dev.parley.world.ReadSet;
import dev.parley.world.RowChange;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Reuses a tool call's result while the rows that it read are unchanged. A mutant repeats every
 * call after its mistake, and running them all again takes up to a fifth of the generator's time.
 * For one task, on one thread.
 */
final class CachingEnvironment implements Environment {
  private record CachedCall(
      Party caller, String tool, ReadSet reads, Execution execution, List<RowChange> writes) {
    Execution on(Overlay world) {
      return execution.leaving(world.with(writes));
    }
  }

  private final Environment real;

  /** By identity, as the calls made from one step share its arguments. */
  private final IdentityHashMap<ObjectNode, CachedCall> cache = new IdentityHashMap<>();

  private final Observer observer = new Observer(this);

  CachingEnvironment(Environment real) {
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
  public Observer observer() {
    return observer;
  }

  @Override
  public Execution execute(Task task, Overlay world, Party caller, ToolCall call) {
    CachedCall first = cache.get(call.arguments());
    if (first == null) {
      first = run(task, world, caller, call);
      cache.put(call.arguments(), first);
      return first.on(world);
    }
    return first.caller() == caller && first.tool().equals(call.name()) && first.reads().fits(world)
        ? first.on(world)
        : real.execute(task, world, caller, call);
  }

  private CachedCall run(Task task, Overlay world, Party caller, ToolCall call) {
    ReadSet reads = new ReadSet(world);
    Execution execution = real.execute(task, reads.watched(), caller, call);
    execution.evidence(); // It may look at the world too.
    return new CachedCall(caller, call.name(), reads, execution, reads.writes(execution.world()));
  }
}
