package dev.parley.score;

import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.value.BadInputException;
import dev.parley.world.Overlay;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A task's actions, run once to learn what they need and what they change. */
record Solution(Task task, Overlay start, List<Step> steps, Overlay end) {
  /**
   * Runs the task's actions.
   *
   * @throws BadInputException if one fails, or they contradict their own order
   */
  static Solution of(Environment environment, Task task) {
    Overlay start = environment.start(task);
    Overlay world = start;
    Map<String, Step> steps = new LinkedHashMap<>();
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
      world = execution.world();
    }
    return new Solution(task, start, List.copyOf(steps.values()), world);
  }

  private static Set<String> prerequisites(Task task, Action action, Map<String, Step> earlier) {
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
    return Set.copyOf(all);
  }

  private static BadInputException broken(Task task, Action action, String cause) {
    return new BadInputException("Task " + task.id() + ": " + action.label() + " " + cause);
  }
}
