package dev.parley.engine.benchmark;

import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** How a benchmark's conversations get their verdicts: from code first, and then from any judge. */
public interface Scoring {
  /** A stored conversation scored afresh, with the results that its calls give now. */
  record Rescored(Verdict verdict, List<Message> messages, List<ChangedOutput> changes) {}

  /** Must not block. {@code recorded} is empty if the {@link Backend} is replayable. */
  CompletionStage<Verdict> score(Task task, Transcript transcript, List<ToolResult> recorded);

  /**
   * Scores a stored conversation against {@code task}, which may be a newer version of {@code
   * asRun}. A judge's grades in {@code earlier} stand where they still apply.
   */
  Rescored rescore(Task asRun, Task task, Transcript stored, @Nullable Verdict earlier);

  /** Whether another program gives the verdict, so that a replay must keep the stored one. */
  default boolean needsBackend() {
    return false;
  }

  /** The part that a judge's model has in the verdict, if it has one. */
  default Optional<Grader> grader() {
    return Optional.empty();
  }

  default boolean needsJudge(Task task) {
    return grader().filter(grader -> grader.isNeededFor(task)).isPresent();
  }
}
