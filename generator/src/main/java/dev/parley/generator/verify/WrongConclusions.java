package dev.parley.generator.verify;

import dev.parley.score.Failure;
import dev.parley.score.SpeechRule;
import dev.parley.score.StrictScorer;
import dev.parley.script.Wording;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The ways to get a task's conclusions wrong, each of which must fail for that very reason. */
final class WrongConclusions {
  private WrongConclusions() {}

  /** Those that the scorer does not notice. */
  static List<String> unnoticed(Task task, StrictScorer scorer) {
    List<String> unnoticed = new ArrayList<>();
    String figures =
        task.criteria().facts().stream().map(Fact::spoken).collect(Collectors.joining(" ; "));
    for (Conclusion conclusion : task.criteria().conclusions()) {
      String opposite = conclusion.spoken(!conclusion.answer());
      // A trip with two limits may be over one of them, and these words are then true.
      boolean isOwed =
          task.criteria().conclusions().stream()
              .anyMatch(other -> !other.implied() && other.spoken().equals(opposite));
      if (!isOwed && !fails(task, scorer, Wording.sentence(opposite), conclusion)) {
        unnoticed.add("saying that " + opposite);
      }
      if (!conclusion.implied() && !fails(task, scorer, figures, conclusion)) {
        unnoticed.add("never saying that " + conclusion.spoken());
      }
    }
    return unnoticed;
  }

  /** The proposals are left out, as they may give the conclusion too. */
  private static boolean fails(
      Task task, StrictScorer scorer, String words, Conclusion conclusion) {
    SyntheticConversation mutant =
        SyntheticConversation.ideal(task).withProposals(Map::clear).withSummary(words);
    return scorer
        .failures(task, mutant.transcript(), SpeechRule.CONCLUSIONS)
        .anyMatch(
            failure ->
                failure.rule() == Failure.Rule.CONCLUSION
                    && failure.reason().contains(conclusion.spoken()));
  }
}
