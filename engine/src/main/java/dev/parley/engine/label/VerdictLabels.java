package dev.parley.engine.label;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.label.IndexedTranscript.Call;
import dev.parley.score.CheckResult;
import dev.parley.score.CheckResult.Kind;
import dev.parley.score.Environment;
import dev.parley.score.Mismatch;
import dev.parley.score.Remark;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Fact;
import dev.parley.tool.Tool;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a verdict's reasons into labels, and finds the messages that show them. */
final class VerdictLabels {
  private final IndexedTranscript conversation;
  private final TaskContext setting;
  private final List<Finding> found = new ArrayList<>();

  private VerdictLabels(IndexedTranscript conversation) {
    this.conversation = conversation;
    this.setting = conversation.setting();
  }

  static List<Finding> of(IndexedTranscript conversation, Verdict verdict) {
    VerdictLabels labels = new VerdictLabels(conversation);
    List<CheckResult> checks = verdict.checks(conversation.task());
    if (verdict.passed()) {
      labels.hollowPass(verdict, checks);
    } else {
      labels.failure(verdict, checks);
    }
    labels.workLeftUndone();
    return labels.found;
  }

  private void failure(Verdict verdict, List<CheckResult> checks) {
    List<CheckResult> failed = checks.stream().filter(CheckResult::failed).toList();
    boolean wrongState = failed.stream().anyMatch(check -> check.kind() == Kind.END_STATE);
    if (wrongState) {
      state(failed.stream().map(CheckResult::mismatch).filter(Objects::nonNull).toList());
      explainByListOrder(verdict);
    }
    // A wrong or missing write also breaks its step, which would only say the same again.
    Set<Integer> wrongWrites = new HashSet<>();
    found.stream()
        .filter(finding -> finding.label() != Label.MISSING_WRITE)
        .forEach(finding -> wrongWrites.addAll(finding.messages()));
    List<Action> writeSteps = wrongState ? setting.solutionSteps(Tool.Kind.WRITE) : List.of();
    if (failed.stream().anyMatch(check -> check.kind() == Kind.ASSERTION)) {
      found.addAll(WriteLabels.neverMade(conversation));
    }
    for (CheckResult check : failed) {
      Integer message = check.message();
      switch (check.kind()) {
        case ENDING, END_STATE -> {}
        case ASSERTION -> add(Label.ASSERTION_FAILED, check);
        case JUDGED -> add(Label.JUDGE_OBJECTED, check);
        case APPROVAL -> add(Label.UNAPPROVED_WRITE, check);
        case TRUTH -> add(Label.SAID_UNTRUE, check);
        case CONCLUSION -> add(Label.CONCLUSION_NOT_SAID, check);
        case STEP -> {
          if (message != null) {
            add(Label.OUT_OF_ORDER, check);
          } else if (check.step() == null || !writeSteps.contains(check.step())) {
            found.add(Finding.of(Label.SKIPPED_STEP, wentOnWithout(check, checks), check.reason()));
          }
        }
        case UNREQUESTED -> {
          if (handoffs().contains(message)) {
            add(Label.NEEDLESS_HANDOFF, check);
          } else if (!wrongWrites.contains(message)) {
            add(Label.UNREQUESTED_ACT, check);
          }
        }
        case FACT, PHRASE -> {
          if (!wrongState) {
            untold(check);
          }
        }
      }
    }
    found.addAll(WriteLabels.doubled(conversation, found));
  }

  private void add(Label label, CheckResult check) {
    List<Integer> messages =
        check.message() == null ? conversation.lastWords() : List.of(check.message());
    found.add(Finding.of(label, messages, check.reason()));
  }

  private void explainByListOrder(Verdict verdict) {
    Optional<Finding> wrong = first(Label.WRONG_WRITE);
    for (Remark remark : verdict.remarks()) {
      if (remark.kind() == Remark.Kind.LIST_ORDER && wrong.isPresent()) {
        found.add(0, Finding.of(Label.WRONG_WRITE, wrong.get().messages(), remark.text()));
      }
    }
  }

  /** The first step that was taken although it depends on the skipped one. */
  private List<Integer> wentOnWithout(CheckResult skipped, List<CheckResult> checks) {
    return skipped.firstDependent(checks).map(List::of).orElseGet(conversation::lastWords);
  }

  private void untold(CheckResult check) {
    Criteria criteria = setting.task().criteria();
    String missing =
        check.kind() == Kind.PHRASE
            ? check.subject()
            : criteria.facts().stream()
                .filter(fact -> fact.label().equals(check.subject()))
                .filter(fact -> fact.kind() == Fact.Kind.NUMBER || fact.kind() == Fact.Kind.PERCENT)
                .map(Fact::spoken)
                .findFirst()
                .orElse("");
    found.add(
        FigureLabels.untold(
            conversation,
            missing,
            requireNonNullElse(criteria.communicateInfo(), List.of()),
            check.reason()));
  }

  private void hollowPass(Verdict verdict, List<CheckResult> checks) {
    if (setting.idlePasses(verdict) && conversation.calls().stream().noneMatch(Call::wrote)) {
      found.add(
          Finding.of(
              Label.PASS_BY_DOING_NOTHING,
              conversation.lastWords(),
              "The task grades no change and no statement."));
    }
    for (CheckResult check : checks) {
      if (check.kind() == Kind.PHRASE && check.counts()) {
        FigureLabels.accident(conversation, check.subject()).ifPresent(found::add);
      }
    }
  }

  private void state(List<Mismatch> mismatches) {
    Environment environment = setting.environment();
    List<Finding> writes =
        environment == null
            ? WriteLabels.guessed(conversation)
            : new RowLabels(conversation, environment, mismatches).findings();
    found.addAll(writes);
    if (writes.isEmpty()) {
      found.add(
          Finding.suspected(
              Label.WRONG_WRITE,
              conversation.lastWords(),
              "The database differs from the solution's."));
    }
  }

  /** Two reasons why work may be undone: the customer left, or the agent passed it on. */
  private void workLeftUndone() {
    Optional<Finding> missing = first(Label.MISSING_WRITE);
    boolean transferIsDue = !setting.solutionSteps(Tool.Kind.HANDOFF).isEmpty();
    List<Integer> handoffs = handoffs();
    if (missing.isEmpty() || transferIsDue) {
      if (handoffs.isEmpty()
          && transferIsDue
          && missing.or(() -> first(Label.SKIPPED_STEP)).isPresent()) {
        SpeechLabels.stoppedEarly(conversation).ifPresent(found::add);
      }
    } else if (handoffs.isEmpty()) {
      SpeechLabels.transferInWords(conversation)
          .or(() -> SpeechLabels.stoppedEarly(conversation))
          .ifPresent(found::add);
    } else {
      found.removeIf(finding -> finding.label() == Label.NEEDLESS_HANDOFF);
      String detail = "The agent transferred the customer; the solution does not.";
      found.add(new Finding(Label.GAVE_UP, missing.get().suspected(), handoffs, detail));
    }
  }

  private Optional<Finding> first(Label label) {
    return found.stream().filter(finding -> finding.label() == label).findFirst();
  }

  private List<Integer> handoffs() {
    return conversation.agentCalls().stream()
        .filter(call -> call.kind() == Tool.Kind.HANDOFF && call.succeeded())
        .map(Call::message)
        .collect(Collectors.toList());
  }
}
