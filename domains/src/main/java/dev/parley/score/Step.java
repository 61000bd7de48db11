package dev.parley.score;

import dev.parley.task.Action;
import dev.parley.tool.Tool;
import java.util.List;
import java.util.Set;

/**
 * An action of the solution, with the evidence and order that running it revealed.
 *
 * @param needs the evidence that completes it, from one call or several
 * @param prerequisites the ids of all steps that come before it, directly or not
 */
public record Step(Action action, Tool.Kind kind, List<String> needs, Set<String> prerequisites) {
  public String id() {
    return action.actionId();
  }

  public boolean isRead() {
    return kind == Tool.Kind.READ;
  }
}
