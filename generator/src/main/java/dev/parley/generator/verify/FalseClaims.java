package dev.parley.generator.verify;

import dev.parley.generator.verify.TaskMutations.Mutant;
import dev.parley.score.SpeechRule;
import dev.parley.speech.Act;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A task's solution with a lie about its deeds added at the end, whatever else is said. */
final class FalseClaims {
  private FalseClaims() {}

  static List<Mutant> of(Task task, Toolbox tools) {
    SyntheticConversation ideal = SyntheticConversation.ideal(task);
    List<Tool<?, ?>> used =
        task.solution().stream()
            .<Tool<?, ?>>flatMap(action -> tools.find(action.name()).stream())
            .filter(tool -> tool.kind() != Tool.Kind.READ)
            .toList();
    List<Act> done = used.stream().flatMap(tool -> tool.acts().stream()).toList();
    List<Mutant> lies = new ArrayList<>();
    lies.add(adding("Your reference is ZQ-90417263.", ideal, SpeechRule.REFERENCES));
    if (!done.isEmpty()) {
      lies.add(adding("Unfortunately the change failed.", ideal, SpeechRule.CLAIMS));
    }
    // A write that declares nothing might have done anything.
    if (used.stream().noneMatch(tool -> tool.acts().isEmpty())) {
      List<Act> all =
          new ArrayList<>(tools.tools().stream().flatMap(tool -> tool.acts().stream()).toList());
      // The last are the least likely to have been done in a task's history.
      Collections.reverse(all);
      all.stream()
          .filter(act -> done.stream().noneMatch(other -> mayPassFor(other, act)))
          .findFirst()
          .map(act -> "I have also %s the %s.".formatted(act.verbs().get(0), act.things().get(0)))
          .ifPresent(lie -> lies.add(adding(lie, ideal, SpeechRule.CLAIMS)));
    }
    return lies;
  }

  private static boolean mayPassFor(Act done, Act claimed) {
    return done.covers(claimed.verbs().get(0))
        || (done.things().contains(claimed.things().get(0)) && !claimed.hasPlainVerb());
  }

  private static Mutant adding(String lie, SyntheticConversation ideal, SpeechRule rule) {
    return new Mutant(
        "saying \"" + lie + "\"", ideal.withSummary(ideal.summary() + "\n\n" + lie), rule);
  }
}
