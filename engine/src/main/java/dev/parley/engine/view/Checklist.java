package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.report.Formats;
import dev.parley.score.Breakdown;
import dev.parley.score.CheckResult;
import dev.parley.score.CheckResult.Kind;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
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
   * @param whole the arguments in full, if {@code detail} is cut short
   * @param nearest null unless it is a step that was not done, though its tool was called
   */
  record Check(
      String name,
      boolean code,
      String detail,
      @Nullable Boolean met,
      @Nullable Integer message,
      @Nullable String whole,
      @Nullable Attempt nearest) {
    Check(String name, String detail, boolean met) {
      this(name, false, detail, met, null, null, null);
    }
  }

  /** A call of a step's tool, and the arguments in which it differs from the step. */
  record Attempt(int message, List<RowDiff.Field> fields) {}

  static List<Checklist> of(Task task, @Nullable Verdict verdict, List<Message> messages) {
    List<CheckResult> results = verdict == null ? List.of() : verdict.checks(task);
    return Stream.of(
            steps(task, results, messages),
            plain("Checks on the end state", results, Set.of(Kind.ASSERTION)),
            plain("To tell the customer", results, Set.of(Kind.FACT, Kind.PHRASE, Kind.CONCLUSION)),
            plain("The judge", results, Set.of(Kind.JUDGED)),
            goals(verdict == null ? null : verdict.breakdown()))
        .filter(list -> !list.checks.isEmpty())
        .toList();
  }

  private static Checklist steps(Task task, List<CheckResult> results, List<Message> messages) {
    List<Check> steps = new ArrayList<>();
    boolean required = false;
    for (CheckResult result : results) {
      Action action = result.step();
      if (result.kind() == Kind.STEP && action != null) {
        boolean approved =
            results.stream()
                .noneMatch(one -> one.kind() == Kind.APPROVAL && action.equals(one.step()));
        Integer message = result.message() == null ? madeAt(action, messages) : result.message();
        Attempt nearest = result.met() || message != null ? null : nearest(action, task, messages);
        steps.add(step(action, result.met() && approved, message, nearest));
        required |= result.counts();
      }
    }
    return steps.isEmpty()
        ? new Checklist(
            "The solution's steps",
            "not checked",
            task.solution().stream().map(one -> step(one, null, null, null)).toList())
        : counted(required ? "Required steps" : "The solution's steps", required, steps);
  }

  private static Checklist goals(@Nullable Breakdown breakdown) {
    return counted(
        "Sub-goals",
        true,
        Stream.ofNullable(breakdown)
            .flatMap(one -> one.goals().stream())
            .map(
                part ->
                    new Check(
                        part.part(),
                        part.met() + " of " + count(part.total(), "sub-goal"),
                        part.met() == part.total()))
            .toList());
  }

  private static @Nullable Integer madeAt(Action action, List<Message> messages) {
    for (int index = 0; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Calls made
          && made.calls().stream().anyMatch(call -> is(call, action))) {
        return index;
      }
    }
    return null;
  }

  /** Of the calls of the step's tool that are no other step, the one that differs least. */
  private static @Nullable Attempt nearest(Action action, Task task, List<Message> messages) {
    List<Attempt> attempts = new ArrayList<>();
    for (int index = 0; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Calls made) {
        for (ToolCall call : made.calls()) {
          if (call.name().equals(action.name())
              && task.solution().stream().noneMatch(step -> is(call, step))) {
            attempts.add(new Attempt(index, RowDiff.between(action.arguments(), call.arguments())));
          }
        }
      }
    }
    return attempts.stream().min(Comparator.comparingInt(one -> one.fields.size())).orElse(null);
  }

  private static boolean is(ToolCall call, Action action) {
    return call.name().equals(action.name()) && Json.same(call.arguments(), action.arguments());
  }

  private static Check step(
      Action action, @Nullable Boolean met, @Nullable Integer message, @Nullable Attempt nearest) {
    String by = action.caller() == Party.CUSTOMER ? "By the customer. " : "";
    String line = by + DisplayText.arguments(action.arguments());
    String detail = Formats.shortened(line, DETAIL_LENGTH);
    String id = action.actionId().startsWith(action.name()) ? "" : action.actionId() + " ";
    String whole = detail.equals(line) ? null : Json.pretty(action.arguments());
    return new Check(id + action.name(), true, detail, met, message, whole, nearest);
  }

  private static Checklist plain(String title, List<CheckResult> results, Set<Kind> kinds) {
    List<CheckResult> own = results.stream().filter(one -> kinds.contains(one.kind())).toList();
    return counted(
        title,
        own.stream().anyMatch(CheckResult::counts),
        own.stream().map(Checklist::plain).toList());
  }

  private static Check plain(CheckResult result) {
    return new Check(
        result.subject(), requireNonNullElse(result.justification(), ""), result.met());
  }

  private static Checklist counted(String title, boolean scored, List<Check> checks) {
    long met = checks.stream().filter(check -> Boolean.TRUE.equals(check.met)).count();
    return new Checklist(
        title, met + " of " + checks.size() + (scored ? "" : "; no part of the reward"), checks);
  }
}
