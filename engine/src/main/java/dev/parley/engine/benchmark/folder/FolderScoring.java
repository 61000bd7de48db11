package dev.parley.engine.benchmark.folder;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Grader;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.score.Failure;
import dev.parley.score.Mismatch;
import dev.parley.score.RecordedEnvironment;
import dev.parley.score.Step;
import dev.parley.score.StrictScorer;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Scores a folder's conversation from its record alone. It never reaches the back end. */
record FolderScoring(RecordedEnvironment environment, StrictScorer scorer) implements Scoring {
  @Override
  public CompletionStage<Verdict> score(
      Task task, Transcript transcript, List<ToolResult> recorded) {
    StateHistory state = StateHistory.of(recorded);
    if (state.start() == null) {
      return completedFuture(verdict(task, transcript, List.of(), List.of()));
    }
    if (state.end() == null) {
      return failedFuture(
          new Backend.Unavailable(
              "The back end's state hook failed after the last write, so the end state is unknown."));
    }
    List<Mismatch> wrong =
        ExpectedState.mismatches(task, !writesOf(task).isEmpty(), state.start(), state.end());
    return completedFuture(verdict(task, transcript, wrong, List.of()));
  }

  /** What was found of the end state stands, as it cannot be read again. */
  @Override
  public Rescored rescore(Task asRun, Task task, Transcript stored, @Nullable Verdict earlier) {
    if (!Objects.equals(asRun.criteria().endState(), task.criteria().endState())) {
      throw new BadInputException(
          "Task %s has another end_state than when it was run, and rescore calls no back end. Run it again."
              .formatted(task.id()));
    }
    List<Mismatch> wrong = List.of();
    List<StrictVerdict.Judged> grades = List.of();
    if (earlier instanceof StrictVerdict before) {
      wrong = before.failures().stream().map(Failure::mismatch).filter(Objects::nonNull).toList();
      grades = before.judged();
    }
    return new Rescored(verdict(task, stored, wrong, grades), stored.messages(), List.of());
  }

  /** A judge is asked only about a conversation that the rules pass. */
  private StrictVerdict verdict(
      Task task, Transcript transcript, List<Mismatch> wrong, List<StrictVerdict.Judged> grades) {
    StrictVerdict verdict =
        scorer
            .score(task, transcript)
            .ending(
                environment.observer().progress(task, transcript.messages()).madeJustItsWrites(),
                wrong);
    if (!verdict.passed()) {
      return verdict;
    }
    return verdict.judgedOn(
        CriteriaGrader.criteriaOf(task).stream()
            .map(
                criterion ->
                    grades.stream()
                        .filter(grade -> grade.criterion().equals(criterion))
                        .findFirst()
                        .orElse(new StrictVerdict.Judged(criterion, null, null)))
            .toList());
  }

  /** The steps that are to change something. */
  List<Step> writesOf(Task task) {
    return environment.observer().progress(task, List.of()).steps().stream()
        .filter(step -> !step.isRead() && !step.action().refused())
        .toList();
  }

  @Override
  public Optional<Grader> grader() {
    return Optional.of(new CriteriaGrader());
  }
}
