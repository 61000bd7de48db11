package dev.parley.engine.benchmark.tau2;

import dev.parley.engine.benchmark.Grader;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.tau2.Judge;
import dev.parley.tau2.Tau2Scorer;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.Optional;

/** Has a judge grade a task's assertions in natural language. */
final class AssertionGrader implements Grader {
  @Override
  public boolean isNeededFor(Task task) {
    return Tau2Scorer.needsJudge(task);
  }

  @Override
  public String instruction() {
    return Judge.INSTRUCTION;
  }

  @Override
  public String question(Task task, Verdict verdict, List<Message> messages) {
    return Judge.question(messages, ((Tau2Verdict) verdict).unjudged());
  }

  @Override
  public Optional<Verdict> graded(Task task, Verdict verdict, String reply) {
    Tau2Verdict waiting = (Tau2Verdict) verdict;
    return Judge.grades(reply, waiting.unjudged()).map(waiting::judged);
  }
}
