package dev.parley.tau2;

import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.task.Task;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Transcript;
import dev.parley.value.BadInputException;
import java.util.List;

/**
 * A stored simulation run again on a fresh world. It needs no stored outputs or rewards.
 *
 * @param transcript with our outputs in place of the stored ones
 * @param verdict with the stored grades of a judge, where they still apply
 */
public record Replay(Transcript transcript, Tau2Verdict verdict, List<ChangedOutput> changes) {

  /** Scores it against the task that it was run with. */
  public static Replay of(Tau2Data benchmark, Simulation simulation, Task task) {
    return of(benchmark, simulation, task, task);
  }

  /** Scores it against {@code task}, a newer version of {@code asRun}. */
  public static Replay of(Tau2Data benchmark, Simulation simulation, Task asRun, Task task) {
    if (simulation.isVoice()) {
      throw new BadInputException(
          "Simulation " + simulation.id() + " is a voice run. Only text runs can be replayed.");
    }
    RewardInfo reward = simulation.rewardInfo();
    return of(
        benchmark,
        simulation.transcript(),
        reward == null ? List.of() : reward.grades(),
        asRun,
        task);
  }

  /** The same for a transcript, with the grades that a judge gave it as it was run. */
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
