package dev.parley.engine.actor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.Grader;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished conversation's verdict, before and after a judge grades it.
 *
 * @param grader null if the benchmark has no use for a judge
 * @param move the judge's, once it has been asked
 * @param problem why that gave no grades
 */
@RecordBuilder
record Grading(
    @Nullable Grader grader,
    Task task,
    Verdict verdict,
    @Nullable Move move,
    @Nullable String problem)
    implements GradingBuilder.With {
  /** The judge is asked once. */
  boolean awaitsJudge() {
    return grader != null && move == null && verdict.awaitsJudge();
  }

  String question(List<Message> messages) {
    return requireNonNull(grader).question(task, verdict, messages);
  }

  Grading after(Move answer) {
    Grading asked = withMove(answer);
    Reply reply = answer.reply();
    if (reply == null) {
      return asked.withProblem("The judge gave no reply: " + answer.failure());
    }
    return requireNonNull(grader)
        .graded(task, verdict, reply.text().orElse(""))
        .map(asked::withVerdict)
        .orElseGet(() -> asked.withProblem("The judge's reply does not grade every assertion."));
  }

  boolean isDecided() {
    return verdict.isDecided();
  }

  String whyUndecided() {
    return requireNonNullElse(problem, Episode.NEEDS_JUDGE);
  }
}
