package dev.parley.engine.benchmark.folder;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.Grader;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.tau2.Judge;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import java.util.List;
import java.util.Optional;

/** Has a judge grade a task's criteria in plain words. It sees the calls and their results too. */
final class CriteriaGrader implements Grader {
  /** As JSON, nothing that was said can pose as another speaker or as an outcome. */
  private record Sheet(List<Message> conversation, List<String> expectedOutcomes) {}

  static List<String> criteriaOf(Task task) {
    return requireNonNullElse(task.criteria().nlAssertions(), List.of());
  }

  @Override
  public boolean isNeededFor(Task task) {
    return !criteriaOf(task).isEmpty();
  }

  @Override
  public String instruction() {
    return Judge.INSTRUCTION;
  }

  @Override
  public String question(Task task, Verdict verdict, List<Message> messages) {
    return Json.pretty(new Sheet(messages, criteriaOf(task)));
  }

  @Override
  public Optional<Verdict> graded(Task task, Verdict verdict, String reply) {
    return Judge.grades(reply, criteriaOf(task))
        .map(
            grades ->
                ((StrictVerdict) verdict)
                    .withoutGrades()
                    .judgedOn(
                        grades.stream()
                            .map(
                                one ->
                                    new StrictVerdict.Judged(
                                        one.subject(), one.met(), one.justification()))
                            .toList()));
  }
}
