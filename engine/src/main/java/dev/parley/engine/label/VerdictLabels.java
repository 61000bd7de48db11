package dev.parley.engine.label;

import static java.util.Objects.requireNonNullElse;

import dev.parley.domain.Benchmark;
import dev.parley.engine.label.Conversation.Call;
import dev.parley.score.Failure;
import dev.parley.score.Mismatch;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Criteria.Basis;
import dev.parley.task.Fact;
import dev.parley.tool.Tool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a verdict's reasons into labels, and finds the messages that show them. */
final class VerdictLabels {
  private final Conversation conversation;
  private final Setting setting;
  private final List<Finding> found = new ArrayList<>();

  private VerdictLabels(Conversation conversation) {
    this.conversation = conversation;
    this.setting = conversation.setting();
  }

  static List<Finding> of(Conversation conversation, Verdict verdict) {
    VerdictLabels labels = new VerdictLabels(conversation);
    if (verdict instanceof StrictVerdict ours) {
      labels.strict(ours);
    } else if (verdict instanceof Tau2Verdict theirs) {
      if (theirs.passed()) {
        labels.hollowPass(theirs);
      } else if (theirs.checks() != null) {
        theirs.failed().forEach(part -> labels.failedPart(part, theirs, theirs.checks()));
      }
    }
    labels.workLeftUndone();
    return labels.found;
  }

  private void strict(StrictVerdict verdict) {
    List<Mismatch> mismatches =
        verdict.failures().stream().map(Failure::mismatch).filter(Objects::nonNull).toList();
    if (!mismatches.isEmpty()) {
      state(mismatches);
    }
    // A wrong or missing write also breaks its step, which would only say the same again.
    Set<Integer> wrongWrites = new HashSet<>();
    found.stream()
        .filter(finding -> finding.label() != Label.MISSING_WRITE)
        .forEach(finding -> wrongWrites.addAll(finding.messages()));
    Set<String> writeSteps = new HashSet<>();
    if (!mismatches.isEmpty()) {
      setting.solutionSteps(Tool.Kind.WRITE).forEach(action -> writeSteps.add(action.actionId()));
    }
    for (Failure failure : verdict.failures()) {
      Integer message = failure.message();
      switch (failure.rule()) {
        case ENDING, END_STATE -> {}
        case APPROVAL -> add(Label.UNAPPROVED_WRITE, failure);
        case PROCEDURE -> {
          if (message != null) {
            add(Label.OUT_OF_ORDER, failure);
          } else if (!writeSteps.contains(failure.step())) {
            found.add(
                Finding.of(Label.SKIPPED_STEP, wentOnWithout(failure, verdict), failure.reason()));
          }
        }
        case UNREQUESTED -> {
          if (handoffs().contains(message)) {
            add(Label.NEEDLESS_HANDOFF, failure);
          } else if (!wrongWrites.contains(message)) {
            add(Label.UNREQUESTED_ACT, failure);
          }
        }
        case FACTS -> {
          if (mismatches.isEmpty()) {
            untold(failure);
          }
        }
      }
    }
  }

  private void add(Label label, Failure failure) {
    List<Integer> messages =
        failure.message() == null ? conversation.lastWords() : List.of(failure.message());
    found.add(Finding.of(label, messages, failure.reason()));
  }

  /** The first step that was taken although it depends on the skipped one. */
  private List<Integer> wentOnWithout(Failure skipped, StrictVerdict verdict) {
    Set<String> dependents =
        setting.task().solution().stream()
            .filter(action -> action.after().stream().anyMatch(id -> id.equals(skipped.step())))
            .map(Action::actionId)
            .collect(Collectors.toSet());
    return verdict.steps().stream()
        .filter(step -> dependents.contains(step.actionId()))
        .map(StrictVerdict.StepCheck::message)
        .filter(Objects::nonNull)
        .min(Comparator.naturalOrder())
        .map(List::of)
        .orElseGet(conversation::lastWords);
  }

  private void untold(Failure failure) {
    Criteria criteria = setting.task().criteria();
    String missing =
        criteria.facts().stream()
            .filter(fact -> failure.reason().contains(fact.label()))
            .filter(fact -> fact.kind() == Fact.Kind.NUMBER || fact.kind() == Fact.Kind.PERCENT)
            .map(Fact::spoken)
            .findFirst()
            .orElse("");
    found.add(
        FigureLabels.untold(
            conversation,
            missing,
            requireNonNullElse(criteria.communicateInfo(), List.of()),
            failure.reason()));
  }

  private void failedPart(Basis part, Tau2Verdict verdict, Tau2Verdict.Checks checks) {
    switch (part) {
      case DB -> {
        state(checks.mismatches());
        first(Label.WRONG_WRITE)
            .ifPresent(
                wrong ->
                    verdict.caveats().stream()
                        .filter(caveat -> caveat.kind() == Tau2Verdict.Caveat.Kind.LIST_ORDER)
                        .forEach(
                            caveat ->
                                found.add(
                                    0,
                                    Finding.of(
                                        Label.WRONG_WRITE, wrong.messages(), caveat.reason()))));
      }
      case ENV_ASSERTION -> {
        found.addAll(WriteLabels.neverMade(conversation));
        unmet(Label.ASSERTION_FAILED, checks.envAssertions(), "%s does not hold.");
      }
      case ACTION -> unmet(Label.SKIPPED_STEP, checks.actions(), "No call matches %s.");
      case NL_ASSERTION -> unmet(Label.JUDGE_OBJECTED, checks.judged(), "Unmet: %s");
      case COMMUNICATE -> {
        List<String> required = checks.communicated().stream().map(Check::subject).toList();
        for (Check check : checks.communicated()) {
          if (!check.met() && !verdict.failed().contains(Basis.DB)) {
            String reason = "The agent never said " + Words.quoted(check.subject()) + ".";
            found.add(FigureLabels.untold(conversation, check.subject(), required, reason));
          }
        }
      }
    }
  }

  private void unmet(Label label, List<Check> checks, String sentence) {
    checks.stream()
        .filter(check -> !check.met())
        .forEach(
            check ->
                found.add(
                    Finding.of(
                        label, conversation.lastWords(), sentence.formatted(check.subject()))));
  }

  private void hollowPass(Tau2Verdict verdict) {
    if (setting.idlePasses(verdict) && conversation.calls().stream().noneMatch(Call::wrote)) {
      found.add(
          Finding.of(
              Label.PASS_BY_DOING_NOTHING,
              conversation.lastWords(),
              "The task grades no change and no statement."));
    }
    if (verdict.checks() != null && verdict.basis().contains(Basis.COMMUNICATE)) {
      for (Check check : verdict.checks().communicated()) {
        FigureLabels.accident(conversation, check.subject()).ifPresent(found::add);
      }
    }
  }

  private void state(List<Mismatch> mismatches) {
    Benchmark benchmark = setting.benchmark();
    List<Finding> writes =
        benchmark == null
            ? WriteLabels.guessed(conversation)
            : new RowLabels(conversation, benchmark.environment(), mismatches).findings();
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
