package dev.parley.tau2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Invocation;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Canonical;
import dev.parley.world.Overlay;
import dev.parley.world.RowChange;
import dev.parley.world.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Makes calls one after another on a world, for tests of tools. */
public final class Desk {
  private final BiFunction<Overlay, ToolCall, Execution> tools;
  private final List<String> evidence = new ArrayList<>();
  private Overlay world;

  public Desk(Overlay world, BiFunction<Overlay, ToolCall, Execution> tools) {
    this.world = world;
    this.tools = tools;
  }

  /** The agent's desk on τ²-bench's rules. */
  public static Desk upstream(Tau2Data benchmark, Task task) {
    Environment environment = benchmark.environment();
    return new Desk(
        environment.start(task),
        (world, call) -> environment.execute(task, world, Party.AGENT, call));
  }

  public String call(String name, String arguments) {
    return call(new Invocation(name, Conversations.json(arguments)));
  }

  public String call(Invocation invocation) {
    Execution execution =
        tools.apply(world, ToolCall.of("c", invocation.name(), invocation.arguments()));
    world = execution.world();
    evidence.addAll(execution.evidence());
    return execution.content();
  }

  /** Makes calls that must all succeed. */
  public Desk after(Invocation... invocations) {
    for (Invocation invocation : invocations) {
      assertThat(call(invocation)).doesNotStartWith("Error");
    }
    return this;
  }

  public Overlay world() {
    return world;
  }

  public List<String> evidence() {
    return Rows.sorted(evidence);
  }

  /** The rows in which two desks differ, as the strict scorer compares them. */
  public List<RowKey> differencesFrom(Desk other) {
    return world.changesSince(other.world).stream()
        .filter(
            row ->
                row.before() == null
                    || row.after() == null
                    || !Canonical.text(row.before()).equals(Canonical.text(row.after())))
        .map(RowChange::key)
        .toList();
  }
}
