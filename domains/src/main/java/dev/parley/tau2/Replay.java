package dev.parley.tau2;

import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.task.Task;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Transcript;
import java.util.List;

/**
 * A stored simulation run again on a fresh world. It needs no stored outputs or rewards.
 *
 * @param transcript with our outputs in place of the stored ones
 * @param verdict with the stored grades of a judge, where they still apply
 */
public record Replay(Transcript transcript, Tau2Verdict verdict, List<ChangedOutput> changes) {

  /**
   * Scores it against {@code task}, which may be a newer version of {@code asRun}. A judge gave it
   * {@code grades} as it was run.
   */
  public static Replay of(
      Tau2Data benchmark, Transcript stored, List<Check> grades, Task asRun, Task task) {
    Tau2Environment environment = benchmark.world();
    Rerun rerun = Rerun.of(environment, task, environment.prepared(task), stored);
    Transcript transcript = new Transcript(rerun.messages(), stored.ending());
    List<String> assertions = Tau2Scorer.orNone(task.criteria().nlAssertions());
    boolean unchanged = assertions.equals(asRun.criteria().nlAssertions());
    Tau2Verdict verdict =
        benchmark
            .scorer()
            .score(task, transcript)
            .judged(unchanged ? grades : Judge.matching(assertions, grades));
    return new Replay(transcript, verdict, rerun.changes());
  }
}
