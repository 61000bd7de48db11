package dev.parley.engine.actor;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.tau2.Judge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished conversation's verdict, on its way past a judge.
 *
 * @param move the judge's, once it has been asked
 * @param problem why that gave no grades
 */
record Grading(Verdict verdict, @Nullable Move move, @Nullable String problem) {
  static Grading of(Verdict verdict) {
    return new Grading(verdict, null, null);
  }

  /** The assertions to put to a judge. It is asked once. */
  List<String> assertions() {
    return move == null && verdict instanceof Tau2Verdict theirs ? theirs.unjudged() : List.of();
  }

  Grading after(Move answer) {
    Reply reply = answer.reply();
    if (reply == null) {
      return new Grading(verdict, answer, "The judge gave no reply: " + answer.failure());
    }
    return reply
        .text()
        .flatMap(text -> Judge.grades(text, assertions()))
        .map(grades -> new Grading(((Tau2Verdict) verdict).judged(grades), answer, null))
        .orElseGet(
            () ->
                new Grading(verdict, answer, "The judge's reply does not grade every assertion."));
  }

  /** A conversation that has failed on another count is decided with or without grades. */
  boolean isDecided() {
    return !(verdict instanceof Tau2Verdict theirs) || theirs.reward() != null;
  }

  String whyUndecided() {
    return requireNonNullElse(problem, Episode.NEEDS_JUDGE);
  }
}
