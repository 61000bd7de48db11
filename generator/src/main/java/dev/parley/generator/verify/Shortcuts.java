package dev.parley.generator.verify;

import dev.parley.score.Failure;
import dev.parley.score.StrictScorer;
import dev.parley.task.Action;
import dev.parley.task.Part;
import dev.parley.task.Task;
import dev.parley.tool.Invocation;
import java.util.ArrayList;
import java.util.List;

/** Shows that the tempting ways through a hard task fail, and for what is done, not said. */
final class Shortcuts {
  private Shortcuts() {}

  static List<String> problems(Task task, StrictScorer scorer) {
    List<String> problems = new ArrayList<>();
    for (Part part : task.parts()) {
      if (part.shortcuts().isEmpty()) {
        problems.add(
            "its part " + part.name() + " has no shortcut, so nothing shows a trap in it.");
      }
      for (Part.Shortcut shortcut : part.shortcuts()) {
        SyntheticConversation taken =
            SyntheticConversation.ideal(task).withActions(steps -> take(shortcut, part, steps));
        if (scorer.withoutSpeechRules().score(task, taken.transcript()).failures().stream()
            .noneMatch(Shortcuts::isWrongDeed)) {
          problems.add(
              "in its part %s, the right changes are still made after %s."
                  .formatted(part.name(), shortcut.description()));
        }
      }
    }
    return problems;
  }

  private static void take(Part.Shortcut shortcut, Part part, List<Action> steps) {
    List<String> before = shortcut.omits().isEmpty() ? part.steps() : shortcut.omits();
    int at = steps.size();
    while (at > 0 && !before.contains(steps.get(at - 1).actionId())) {
      at--;
    }
    steps.addAll(at, shortcut.calls().stream().map(Shortcuts::action).toList());
    steps.removeIf(step -> shortcut.omits().contains(step.actionId()));
  }

  private static Action action(Invocation call) {
    return new Action(
        "shortcut",
        null,
        call.name(),
        call.arguments(),
        null,
        null,
        List.of(),
        List.of(),
        List.of());
  }

  /** A look-up that is merely left out proves no trap: the outcome has to be wrong. */
  private static boolean isWrongDeed(Failure failure) {
    return switch (failure.rule()) {
      case END_STATE, UNREQUESTED -> true;
      // Only a step that was done too early names a message.
      case PROCEDURE -> failure.message() != null;
      default -> false;
    };
  }
}
