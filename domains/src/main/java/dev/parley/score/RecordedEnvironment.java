package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.task.Action;
import dev.parley.task.Match;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.PassingFault;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import dev.parley.value.Pairing;
import dev.parley.world.Overlay;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tools that run elsewhere, and whose calls must not be made again. A conversation is followed from
 * the results in its transcript, and a call does a step when its arguments fit the step's.
 */
public final class RecordedEnvironment implements Environment {
  private final Overlay nothing = World.builder().build().overlay();
  private final Observer observer = new Observer(this);
  private final Toolbox tools;

  /** {@code tools} are the agent's. The customer has none. */
  public RecordedEnvironment(Toolbox tools) {
    this.tools = tools;
  }

  @Override
  public Overlay start(Task task) {
    return nothing;
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return party == Party.AGENT ? tools : Toolbox.EMPTY;
  }

  @Override
  public Observer observer() {
    return observer;
  }

  /** The task's steps, none of which is run. */
  Solution solution(Task task) {
    Map<String, Step> steps = new LinkedHashMap<>();
    for (Action action : task.solution()) {
      Tool<?, ?> tool =
          tools(task, action.caller())
              .find(action.name())
              .orElseThrow(() -> Solution.broken(task, action, "names none of the tools."));
      Set<String> before = Solution.prerequisites(task, action, steps);
      Step step = new Step(action, tool.kind(), List.of(need(action)), before);
      if (steps.put(step.id(), step) != null) {
        throw Solution.broken(task, action, "has the action_id of an earlier step.");
      }
    }
    return new Solution(task, nothing, List.copyOf(steps.values()), nothing, List.of());
  }

  /** The calls in the transcript. Each one's evidence is the needs of the steps that it fits. */
  ReplayedCalls calls(Solution solution, List<Message> messages) {
    List<ReplayedCalls.Call> calls = recorded(solution.task(), messages);
    List<Step> writes = solution.steps().stream().filter(step -> !step.isRead()).toList();
    // One read may serve several steps, and a write only one.
    Map<Integer, Integer> served =
        Pairing.of(
            writes.size(), calls.size(), (step, at) -> fits(writes.get(step), calls.get(at)));
    for (ReplayedCalls.Call call : calls) {
      Integer step = served.get(call.order());
      if (step != null) {
        call.evidence().addAll(writes.get(step).needs());
      } else if (call.kind() == Tool.Kind.READ) {
        solution.steps().stream()
            .filter(read -> fits(read, call))
            .map(read -> read.needs().get(0))
            .distinct()
            .forEach(call.evidence()::add);
      } else if (call.succeeded()) {
        call.evidence().add(call.request().name() + " " + Json.text(call.request().arguments()));
      }
    }
    return new ReplayedCalls(calls, nothing);
  }

  private List<ReplayedCalls.Call> recorded(Task task, List<Message> messages) {
    List<ReplayedCalls.Call> calls = new ArrayList<>();
    for (int index = TaskHistory.length(task, messages); index < messages.size(); index++) {
      for (CallWithResult pair : CallWithResult.at(messages, index)) {
        Message.Result result = pair.result();
        // An injected fault stands in for a call that was never made.
        if (result != null && !PassingFault.is(result)) {
          Optional<Tool<?, ?>> tool = tools(task, result.party()).find(pair.call().name());
          calls.add(
              new ReplayedCalls.Call(
                  index,
                  calls.size(),
                  result.party(),
                  pair.call(),
                  tool.map(Tool::kind).orElse(Tool.Kind.READ),
                  outcome(tool, pair.call(), result),
                  new ArrayList<>(),
                  result::content));
        }
      }
    }
    return List.copyOf(calls);
  }

  private static Execution.Outcome outcome(
      Optional<Tool<?, ?>> tool, ToolCall call, Message.Result result) {
    if (!result.rejects()) {
      return Execution.Outcome.DONE;
    }
    boolean wellFormed =
        tool.isPresent()
            && call.unparsed() == null
            && tool.get()
                .spec()
                .parameters()
                .path("required")
                .valueStream()
                .allMatch(name -> call.arguments().has(name.asText()));
    return wellFormed ? Execution.Outcome.REFUSED : Execution.Outcome.MALFORMED;
  }

  private boolean fits(Step step, ReplayedCalls.Call call) {
    Action action = step.action();
    ObjectNode sent = call.request().arguments().deepCopy();
    tools.find(action.name()).ifPresent(tool -> addDefaults(tool, sent));
    return action.name().equals(call.request().name())
        && call.outcome() == (action.refused() ? Execution.Outcome.REFUSED : Execution.Outcome.DONE)
        && Match.all(compared(action), action.match(), sent);
  }

  private static void addDefaults(Tool<?, ?> tool, ObjectNode sent) {
    for (Map.Entry<String, JsonNode> one :
        tool.spec().parameters().path("properties").properties()) {
      if (one.getValue().has("default")) {
        sent.putIfAbsent(one.getKey(), one.getValue().get("default"));
      }
    }
  }

  /** A hand-off's arguments are the agent's own summary, so only those with a rule count. */
  private ObjectNode compared(Action action) {
    ObjectNode wanted = action.compared();
    if (action.compareArgs() == null
        && tools.find(action.name()).filter(tool -> tool.kind() == Tool.Kind.HANDOFF).isPresent()) {
      wanted.retain(action.match() == null ? Set.of() : action.match().keySet());
    }
    return wanted;
  }

  /** Steps that ask for the same call have the same need. */
  private String need(Action action) {
    ObjectNode wanted = compared(action);
    return action.name()
        + (wanted.isEmpty() ? "" : " " + Json.text(wanted))
        + (action.refused() ? ", which the back end refuses" : "");
  }
}
