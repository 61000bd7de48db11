package dev.parley.engine.benchmark.generated;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.ChatReader;
import dev.parley.engine.benchmark.Grader;
import dev.parley.engine.benchmark.Scoring;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.score.ReaderResult;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** The reader of generated data. It reads only what the rules have passed. */
final class GeneratedReader implements ChatReader {
  private final Benchmark data;
  private final ReaderGrader grader;

  GeneratedReader(Benchmark data) {
    this.data = data;
    this.grader = new ReaderGrader(data);
  }

  @Override
  public Grader grader() {
    return grader;
  }

  @Override
  public List<Sample> samples() {
    return new ReaderSamples(data, grader).draw();
  }

  @Override
  public Scoring scoring() {
    Scoring rules = data.scoring();
    return new Scoring() {
      @Override
      public CompletionStage<Verdict> score(
          Task task, Transcript transcript, List<ToolResult> recorded) {
        return rules.score(task, transcript, recorded).thenApply(verdict -> toRead(task, verdict));
      }

      @Override
      public Rescored rescore(Task asRun, Task task, Transcript stored, @Nullable Verdict earlier) {
        Rescored byRules = rules.rescore(asRun, task, stored, earlier);
        return new Rescored(toRead(task, byRules.verdict()), byRules.messages(), byRules.changes());
      }

      @Override
      public Optional<Grader> grader() {
        return Optional.of(grader);
      }
    };
  }

  private Verdict toRead(Task task, Verdict byRules) {
    boolean needed = byRules.passed() && grader.isNeededFor(task);
    return ((StrictVerdict) byRules)
        .with(needed ? ReaderResult.AWAITED : ReaderResult.NOT_NEEDED, List.of());
  }
}
