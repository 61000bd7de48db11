package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;
import static java.util.Objects.requireNonNullElse;

import dev.parley.score.Failure;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One kind of thing that a task requires, each ticked or crossed. */
record Checklist(String title, String note, List<Check> checks) {
  private static final int DETAIL_LENGTH = 240;

  /**
   * One requirement.
   *
   * @param code whether its name is a tool's
   * @param met null if it was not checked
   * @param message the index of the message that did it
   */
  record Check(
      String name, boolean code, String detail, @Nullable Boolean met, @Nullable Integer message) {}

  static List<Checklist> of(Task task, @Nullable Verdict verdict, List<Message> messages) {
    Stream<Checklist> lists;
    if (verdict instanceof StrictVerdict strict) {
      lists = strict(task, strict);
    } else if (verdict instanceof Tau2Verdict theirs && theirs.checks() != null) {
      lists = tau2(task, theirs.basis(), theirs.checks(), messages);
    } else {
      List<Check> steps = task.solution().stream().map(one -> step(one, null, null)).toList();
      lists = Stream.of(new Checklist("The solution's steps", "not checked", steps));
    }
    return lists.filter(list -> !list.checks.isEmpty()).toList();
  }

  private static Stream<Checklist> strict(Task task, StrictVerdict verdict) {
    List<Check> steps = new ArrayList<>();
    for (Action action : task.solution()) {
      verdict.steps().stream()
          .filter(step -> step.actionId().equals(action.actionId()))
          .forEach(step -> steps.add(step(action, step.met(), step.message())));
    }
    List<Check> facts = new ArrayList<>();
    for (Fact fact : task.criteria().facts()) {
      boolean unsaid =
          verdict.failures().stream()
              .anyMatch(
                  one -> one.rule() == Failure.Rule.FACTS && one.reason().contains(fact.label()));
      facts.add(new Check(fact.label(), false, "", !unsaid, null));
    }
    List<Check> goals =
        Stream.ofNullable(verdict.breakdown())
            .flatMap(breakdown -> breakdown.goals().stream())
            .map(
                part ->
                    new Check(
                        part.part(),
                        false,
                        part.met() + " of " + count(part.total(), "sub-goal"),
                        part.met() == part.total(),
                        null))
            .toList();
    return Stream.of(
        counted("Required steps", true, steps),
        counted("To tell the customer", true, facts),
        counted("Sub-goals", true, goals));
  }

  private static Stream<Checklist> tau2(
      Task task, List<Criteria.Basis> basis, Tau2Verdict.Checks checks, List<Message> messages) {
    List<Action> solution = task.solution();
    List<Check> steps = new ArrayList<>();
    for (int place = 0; place < solution.size(); place++) {
      Boolean met = place < checks.actions().size() ? checks.actions().get(place).met() : null;
      Action action = solution.get(place);
      steps.add(step(action, met, madeAt(action, messages)));
    }
    boolean required = basis.contains(Criteria.Basis.ACTION);
    return Stream.of(
        counted(required ? "Required steps" : "The solution's steps", required, steps),
        counted(
            "Checks on the end state",
            basis.contains(Criteria.Basis.ENV_ASSERTION),
            plain(checks.envAssertions())),
        counted(
            "To tell the customer",
            basis.contains(Criteria.Basis.COMMUNICATE),
            plain(checks.communicated())),
        counted("The judge", basis.contains(Criteria.Basis.NL_ASSERTION), plain(checks.judged())));
  }

  private static @Nullable Integer madeAt(Action action, List<Message> messages) {
    for (int index = 0; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Calls made
          && made.calls().stream()
              .anyMatch(
                  call ->
                      call.name().equals(action.name())
                          && Json.same(call.arguments(), action.arguments()))) {
        return index;
      }
    }
    return null;
  }

  private static Check step(Action action, @Nullable Boolean met, @Nullable Integer message) {
    String by = action.caller() == Party.CUSTOMER ? "By the customer. " : "";
    String detail = Words.shortened(by + Words.arguments(action.arguments()), DETAIL_LENGTH);
    String id = action.actionId().startsWith(action.name()) ? "" : action.actionId() + " ";
    return new Check(id + action.name(), true, detail, met, message);
  }

  private static List<Check> plain(List<Tau2Verdict.Check> checks) {
    return checks.stream()
        .map(
            check -> {
              String why = requireNonNullElse(check.justification(), "");
              return new Check(
                  check.subject(), false, Words.shortened(why, DETAIL_LENGTH), check.met(), null);
            })
        .toList();
  }

  private static Checklist counted(String title, boolean scored, List<Check> checks) {
    long met = checks.stream().filter(check -> Boolean.TRUE.equals(check.met)).count();
    return new Checklist(
        title, met + " of " + checks.size() + (scored ? "" : "; no part of the reward"), checks);
  }
}
