package dev.parley.generator.family;

import dev.parley.score.Speech;
import dev.parley.task.Action;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a task's {@code communicate_info} holds. */
public final class Statements {
  private Statements() {}

  /**
   * Every term and fact, less any that the others already state, so that none is spare. Then the
   * conclusions that must be said.
   */
  public static List<String> of(
      List<Action> actions, List<Fact> facts, List<Conclusion> conclusions) {
    List<Fact> all =
        Stream.concat(actions.stream().flatMap(action -> action.terms().stream()), facts.stream())
            .toList();
    List<String> kept = new ArrayList<>(all.stream().map(Fact::spoken).distinct().toList());
    for (int i = kept.size() - 1; i >= 0; i--) {
      String candidate = kept.remove(i);
      Speech rest = new Speech(String.join(" ; ", kept));
      // The candidate's own facts first, as they nearly always settle it.
      if (!all.stream().filter(fact -> fact.spoken().equals(candidate)).allMatch(rest::states)
          || !all.stream().allMatch(rest::states)) {
        kept.add(i, candidate);
      }
    }
    conclusions.stream().filter(one -> !one.implied()).map(Conclusion::spoken).forEach(kept::add);
    return List.copyOf(kept);
  }
}
