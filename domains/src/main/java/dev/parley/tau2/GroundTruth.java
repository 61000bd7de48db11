package dev.parley.tau2;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What the agent that is told the solution is given, to test the customer rather than itself. */
public final class GroundTruth {
  private GroundTruth() {}

  public static boolean accepts(Task task) {
    return !task.solution().isEmpty();
  }

  /** The lines between the {@code resolution_steps} tags of its prompt. */
  public static String resolutionSteps(Task task) {
    List<String> lines = new ArrayList<>();
    for (Action action : task.solution()) {
      String who =
          action.caller() == Party.AGENT ? "Do this yourself" : "Have the customer do this";
      String call = written(action.name(), action.arguments());
      lines.add("[Step " + (lines.size() + 1) + "] " + who + ": " + call + ".");
    }
    return String.join("\n", lines);
  }

  /** Such as {@code refuel_data(line_id=L1002, gb_amount=2.0)}. */
  static String written(String name, ObjectNode arguments) {
    return arguments
        .propertyStream()
        .map(argument -> argument.getKey() + "=" + Python.str(argument.getValue()))
        .collect(Collectors.joining(", ", name + "(", ")"));
  }
}
