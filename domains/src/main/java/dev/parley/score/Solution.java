package dev.parley.score;

import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A task's actions, run once to learn what they need and what they change. */
record Solution(Task task, Overlay start, List<Step> steps, Overlay end, List<ExecutedCall> calls) {
  /** One of its calls, and what came of it on the world that it found. */
  record ExecutedCall(Overlay before, Action action, Execution execution) {}

  /** The result of this call, if the solution makes the same call on the same world; else null. */
  @SuppressWarnings(
      "ReferenceEquality") // Overlays are immutable, so the same one means the same world.
  @Nullable Execution known(Overlay world, Party caller, ToolCall call) {
    for (ExecutedCall ran : calls) {
      Action action = ran.action();
      if (ran.before() == world
          && action.caller() == caller
          && action.name().equals(call.name())
          && call.unparsed() == null
          && action.arguments().equals(call.arguments())) {
        return ran.execution();
      }
    }
    return null;
  }

  /**
   * Runs the task's actions.
   *
   * @throws BadInputException if one fails, or they contradict their own order
   */
  static Solution of(Environment environment, Task task) {
    Overlay start = environment.start(task);
    Overlay world = start;
    Map<String, Step> steps = new LinkedHashMap<>();
    List<ExecutedCall> calls = new ArrayList<>();
    for (Action action : task.solution()) {
      Execution execution =
          environment.execute(task, world, action.caller(), action.asCall("solution"));
      if (execution.outcome() != Execution.Outcome.DONE) {
        throw broken(task, action, "fails: " + execution.content());
      }
      List<String> evidence = execution.evidence();
      List<String> needs = action.evidence().isEmpty() ? evidence : action.evidence();
      if (needs.isEmpty()) {
        throw broken(task, action, "finds nothing: " + execution.content());
      }
      if (!evidence.containsAll(needs)) {
        throw broken(task, action, "must show " + needs + " but shows " + evidence + ".");
      }
      Tool.Kind kind =
          environment.tools(task, action.caller()).find(action.name()).orElseThrow().kind();
      Step step = new Step(action, kind, needs, prerequisites(task, action, steps));
      if (steps.put(step.id(), step) != null) {
        throw broken(task, action, "has the action_id of an earlier step.");
      }
      calls.add(new ExecutedCall(world, action, execution));
      world = execution.world();
    }
    return new Solution(task, start, List.copyOf(steps.values()), world, List.copyOf(calls));
  }

  static Set<String> prerequisites(Task task, Action action, Map<String, Step> earlier) {
    Set<String> all = new HashSet<>();
    for (String id : action.after()) {
      Step before = earlier.get(id);
      if (before == null) {
        throw broken(
            task, action, "comes after \"" + id + "\", which is not an earlier action_id.");
      }
      all.add(id);
      all.addAll(before.prerequisites());
    }
    Set<String> inOrder = new LinkedHashSet<>(earlier.keySet());
    inOrder.retainAll(all);
    return Collections.unmodifiableSet(inOrder);
  }

  static BadInputException broken(Task task, Action action, String cause) {
    return new BadInputException("Task " + task.id() + ": " + action.label() + " " + cause);
  }
}
