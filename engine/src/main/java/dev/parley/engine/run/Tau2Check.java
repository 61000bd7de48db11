package dev.parley.engine.run;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.BenchmarkData;
import dev.parley.score.Tau2Verdict;
import dev.parley.task.Task;
import dev.parley.tau2.Tau2Benchmark;
import dev.parley.tau2.Tau2Scorer;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * What τ²-bench's tasks hold that its own runs pass over in silence.
 *
 * @param problems failed writes of a solution, and solutions that do not pass; a sentence each
 * @param notes failed reads of a solution, which are often meant
 * @param idlePasses the tasks that an agent passes by doing nothing
 * @param judged the tasks that need a judge, whose assertions are not checked here
 */
public record Tau2Check(List<String> problems, List<String> notes, int idlePasses, int judged) {
  private static final Rules RULES = Rules.usual(Protocol.TAU2);

  public static Tau2Check of(BenchmarkData data) {
    Tau2Benchmark benchmark = data.tau2().orElseThrow();
    List<String> problems = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    int idlePasses = 0;
    for (Task task : benchmark.tasks()) {
      try {
        for (Tau2Scorer.FailedAction failed : benchmark.scorer().failedActions(task)) {
          (failed.write() ? problems : notes)
              .add(
                  "Task %s: the reference %s %s (%s) fails. %s"
                      .formatted(
                          task.id(),
                          failed.write() ? "write" : "read",
                          failed.action().name(),
                          failed.action().actionId(),
                          failed.answer()));
        }
        Conversation opening = Conversation.open(RULES, benchmark.history(task));
        Conversation played =
            BuiltIns.reference(data, task, benchmark.environment().start(task), opening);
        Tau2Verdict verdict = benchmark.scorer().score(task, played.transcript());
        idlePasses += verdict.idlePasses() ? 1 : 0;
        if (verdict.reward() != null && !verdict.passed()) {
          problems.add(
              "Task %s: its solution does not pass. %s"
                  .formatted(task.id(), String.join(" ", verdict.reasons())));
        }
      } catch (BadInputException broken) {
        problems.add(String.valueOf(broken.getMessage()));
      }
    }
    int judged = (int) benchmark.tasks().stream().filter(Tau2Scorer::needsJudge).count();
    return new Tau2Check(List.copyOf(problems), List.copyOf(notes), idlePasses, judged);
  }
}
