package dev.parley.tau2;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Environment;
import dev.parley.task.Action;
import dev.parley.task.EnvCall;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.tool.Dialect;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.world.Overlay;
import dev.parley.world.Transaction;
import dev.parley.world.World;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The world of a τ²-bench task, live and as its scorer replays it. */
final class Tau2Environment implements Environment {
  /** Results as Python writes them, with or without a sync after each call. */
  private record Upstream(Consumer<Transaction> sync, boolean hasTools) implements Dialect {
    @Override
    public String written(Object result) {
      return Python.dumps(result);
    }

    @Override
    public String unknownTool(String name) {
      return hasTools ? Dialect.super.unknownTool(name) : "User tools not available";
    }

    @Override
    public void afterCall(Transaction db) {
      sync.accept(db);
    }
  }

  private final Tau2Domain domain;
  private final World base;
  private final Map<Party, Toolbox> live = new EnumMap<>(Party.class);
  private final Map<Party, Toolbox> unsynced = new EnumMap<>(Party.class);
  private final Map<Party, Toolbox> functions = new EnumMap<>(Party.class);
  private final Map<List<String>, Toolbox> customerSubsets = new ConcurrentHashMap<>();

  Tau2Environment(Tau2Domain domain, World base, boolean solo) {
    this.domain = domain;
    this.base = base;
    for (Party side : Party.values()) {
      List<Tool<?, ?>> tools = domain.tools(side);
      live.put(side, synced(tools));
      unsynced.put(side, new Toolbox(tools, new Upstream(db -> {}, !tools.isEmpty())));
      functions.put(side, synced(Rows.joined(tools, domain.functions(side))));
    }
    if (solo) {
      List<Tool<?, ?>> both = Rows.joined(domain.tools(Party.AGENT), domain.tools(Party.CUSTOMER));
      live.put(Party.AGENT, synced(Rows.plus(both, Solo.DONE)));
      live.put(Party.CUSTOMER, synced(List.of()));
    }
  }

  /** With the calls of the task's history already made. */
  @Override
  public Overlay start(Task task) {
    List<Message> history = StoredMessage.historyOf(task);
    Rerun rerun = Rerun.of(this, task, prepared(task), history, true);
    for (ChangedOutput change : rerun.changes()) {
      if (change.matters()) {
        throw new BadInputException(
            "Task %s: its history says that %s answered \"%s\", but it answers \"%s\"."
                .formatted(task.id(), change.call().name(), change.recorded(), change.replayed()));
      }
    }
    return rerun.world();
  }

  /** Upstream quirk: one unknown name in {@code user_tools} leaves the customer with none. */
  @Override
  public Toolbox tools(Task task, Party party) {
    Toolbox all = of(live, party);
    List<String> names = task.userTools();
    if (party == Party.AGENT || names == null) {
      return all;
    }
    return customerSubsets.computeIfAbsent(
        names,
        wanted ->
            wanted.stream().allMatch(name -> all.find(name).isPresent())
                ? synced(all.tools().stream().filter(tool -> wanted.contains(tool.name())).toList())
                : synced(List.of()));
  }

  /** Upstream quirk: a customer's tool that the task does not offer still runs when called. */
  @Override
  public Execution execute(Task task, Overlay world, Party caller, ToolCall call) {
    return of(live, caller).execute(world, call);
  }

  /** After the task's initial data and actions. A transcript includes the history, so not that. */
  Overlay prepared(Task task) {
    Overlay world = base.overlay();
    InitialState state = task.initialState();
    if (state != null && state.initializationData() != null) {
      world = patched(task, world, Party.AGENT, state.initializationData().agentData());
      world = patched(task, world, Party.CUSTOMER, state.initializationData().userData());
    }
    if (state != null && state.initializationActions() != null) {
      for (EnvCall call : state.initializationActions()) {
        world = run(task, world, call).world();
      }
    }
    Transaction db = world.begin();
    try {
      domain.sync(db);
    } catch (ToolError e) {
      throw new BadInputException("Task " + task.id() + " cannot start: " + e.getMessage(), e);
    }
    return db.commit();
  }

  /** Upstream quirk: nothing is synced between or after the solution's actions. */
  Execution executeGold(Overlay world, Action action) {
    return of(unsynced, action.caller()).execute(world, action.asCall(action.actionId()));
  }

  boolean holds(Task task, Overlay world, EnvCall assertion) {
    String answer = run(task, world, assertion).content();
    if (!answer.equals("true") && !answer.equals("false")) {
      throw new BadInputException(
          "Task " + task.id() + ": " + assertion.funcName() + " is not an assertion.");
    }
    return Boolean.parseBoolean(answer) == !Boolean.FALSE.equals(assertion.assertValue());
  }

  boolean writes(Party caller, String tool) {
    return of(live, caller).find(tool).filter(found -> found.kind() == Tool.Kind.WRITE).isPresent();
  }

  /** The tool's type as results files name it. */
  Optional<String> typeOf(Action action) {
    return of(unsynced, action.caller()).find(action.name()).map(Tau2Environment::typeOf);
  }

  private static String typeOf(Tool<?, ?> tool) {
    return switch (tool.kind()) {
      case WRITE -> "write";
      case HANDOFF -> "generic";
      case READ -> tool.name().equals(CommonTools.CALCULATE.name()) ? "generic" : "read";
    };
  }

  private Execution run(Task task, Overlay world, EnvCall call) {
    Execution execution =
        of(functions, call.envType())
            .execute(world, ToolCall.of("", call.funcName(), call.arguments()));
    if (execution.outcome() != Execution.Outcome.DONE) {
      throw new BadInputException(
          "Task " + task.id() + " cannot call " + call.funcName() + ". " + execution.content());
    }
    return execution;
  }

  private Overlay patched(Task task, Overlay world, Party side, @Nullable ObjectNode data) {
    if (data == null || data.isEmpty()) {
      return world;
    }
    String source = "Task " + task.id() + ", " + (side == Party.AGENT ? "agent_data" : "user_data");
    if (domain.tools(side).isEmpty()) {
      throw new BadInputException(source + ": the customer has no data in this domain.");
    }
    return domain.patched(source, world, side, data);
  }

  private Toolbox synced(List<Tool<?, ?>> tools) {
    return new Toolbox(tools, new Upstream(domain::sync, !tools.isEmpty()));
  }

  private static Toolbox of(Map<Party, Toolbox> toolboxes, Party side) {
    return Objects.requireNonNull(toolboxes.get(side));
  }
}
