package dev.parley.score;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.score.CheckResult.Kind;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a generated task.
 *
 * @param referenceRule whether it would pass by the rule of the benchmark that we follow
 * @param steps each action of the solution, in its order
 * @param leaks internal names that the agent said to the customer; they do not affect the reward
 * @param extraCalls tool calls that served no required step
 * @param breakdown sub-goals, figures and other pass rules, in a domain that has them
 * @param unclear the sentences that got the benefit of the doubt; null under scoring version 1
 * @param reading null unless the run has a reader
 * @param judged the criteria in words that a judge has graded, or has yet to grade
 */
public record StrictVerdict(
    boolean endState,
    boolean referenceRule,
    List<Failure> failures,
    List<StepCheck> steps,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Leak> leaks,
    int extraCalls,
    @Nullable Breakdown breakdown,
    @Nullable List<Unclear> unclear,
    @Nullable ReaderResult reading,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Judged> judged)
    implements Verdict {

  /** A verdict with no criteria for a judge. */
  public StrictVerdict(
      boolean endState,
      boolean referenceRule,
      List<Failure> failures,
      List<StepCheck> steps,
      List<Leak> leaks,
      int extraCalls,
      @Nullable Breakdown breakdown,
      @Nullable List<Unclear> unclear,
      @Nullable ReaderResult reading) {
    this(
        endState,
        referenceRule,
        failures,
        steps,
        leaks,
        extraCalls,
        breakdown,
        unclear,
        reading,
        List.of());
  }

  /** A verdict of scoring version 1. */
  public StrictVerdict(
      boolean endState,
      boolean referenceRule,
      List<Failure> failures,
      List<StepCheck> steps,
      List<Leak> leaks,
      int extraCalls,
      @Nullable Breakdown breakdown) {
    this(endState, referenceRule, failures, steps, leaks, extraCalls, breakdown, null, null);
  }

  /** A verdict with no breakdown. */
  public StrictVerdict(
      boolean endState,
      boolean referenceRule,
      List<Failure> failures,
      List<StepCheck> steps,
      List<Leak> leaks,
      int extraCalls) {
    this(endState, referenceRule, failures, steps, leaks, extraCalls, null);
  }

  /**
   * How one required step fared.
   *
   * @param message the index of the message that completed it, if any did
   * @param met whether it was done, in order and with any approval that it needs
   */
  public record StepCheck(String actionId, @Nullable Integer message, boolean met) {}

  /** An internal name, and the index of the message that has it. */
  public record Leak(int message, String name) {}

  /** A sentence, in quotation marks, that may or may not break a rule. */
  public record Unclear(Failure.Rule rule, int message, String sentence) {}

  /**
   * A criterion in words.
   *
   * @param met null until a judge has graded it
   */
  public record Judged(String criterion, @Nullable Boolean met, @Nullable String reasoning) {}

  /** This verdict with these criteria, of which each that is not met is a failure. */
  public StrictVerdict judgedOn(List<Judged> criteria) {
    Stream<Failure> unmet =
        criteria.stream()
            .filter(one -> Boolean.FALSE.equals(one.met()))
            .map(one -> Failure.of(Failure.Rule.JUDGED, unmet(one)));
    return new StrictVerdict(
        endState,
        referenceRule,
        Stream.concat(failures.stream(), unmet).toList(),
        steps,
        leaks,
        extraCalls,
        breakdown,
        unclear,
        reading,
        criteria);
  }

  @Override
  public StrictVerdict withoutGrades() {
    List<Failure> byRules =
        failures.stream().filter(failure -> failure.rule() != Failure.Rule.JUDGED).toList();
    return new StrictVerdict(
        endState, referenceRule, byRules, steps, leaks, extraCalls, breakdown, unclear, reading);
  }

  private static String unmet(Judged one) {
    return "The judge found this unmet: " + one.criterion();
  }

  /** This verdict with what is known of an end state that the scorer could not see. */
  public StrictVerdict ending(boolean asExpected, List<Mismatch> mismatches) {
    Stream<Failure> wrong =
        mismatches.stream()
            .map(row -> new Failure(Failure.Rule.END_STATE, row.describe(), null, null, row));
    return new StrictVerdict(
        endState && asExpected && mismatches.isEmpty(),
        referenceRule && mismatches.isEmpty(),
        Stream.concat(failures.stream(), wrong).toList(),
        steps,
        leaks,
        extraCalls,
        breakdown,
        unclear,
        reading,
        judged);
  }

  /** This verdict after a reader's turn, which can only add failures. */
  public StrictVerdict with(ReaderResult read, List<Failure> misunderstood) {
    return new StrictVerdict(
        endState,
        referenceRule,
        Stream.concat(failures.stream(), misunderstood.stream()).toList(),
        steps,
        leaks,
        extraCalls,
        breakdown,
        unclear,
        read,
        judged);
  }

  @Override
  public boolean awaitsJudge() {
    return ReaderResult.AWAITED.equals(reading)
        || judged.stream().anyMatch(one -> one.met() == null);
  }

  @JsonIgnore
  @Override
  public boolean isDecided() {
    return !awaitsJudge();
  }

  @Override
  public boolean passed() {
    return failures.isEmpty();
  }

  @Override
  public List<String> reasons() {
    return failures.stream().map(Failure::reason).toList();
  }

  @Override
  public List<CheckResult> checks(Task task) {
    List<CheckResult> checks = new ArrayList<>();
    for (StepCheck step : steps) {
      Action action =
          task.solution().stream()
              .filter(one -> one.actionId().equals(step.actionId()))
              .findFirst()
              .orElse(null);
      List<Failure> own =
          failures.stream().filter(failure -> step.actionId().equals(failure.step())).toList();
      if (own.stream().noneMatch(failure -> failure.rule() == Failure.Rule.PROCEDURE)) {
        checks.add(met(Kind.STEP, step.actionId(), action, step.message()));
      }
      own.forEach(failure -> checks.add(unmet(failure, step.actionId(), action)));
    }
    Set<String> stepIds = steps.stream().map(StepCheck::actionId).collect(Collectors.toSet());
    failures.stream()
        .filter(failure -> !stepIds.contains(failure.step()))
        .filter(
            failure ->
                failure.rule() != Failure.Rule.FACTS && failure.rule() != Failure.Rule.JUDGED)
        .forEach(failure -> checks.add(unmet(failure, "", null)));
    checks.addAll(factChecks(task));
    for (Judged one : judged) {
      if (one.met() != null) {
        checks.add(
            new CheckResult(
                Kind.JUDGED,
                one.criterion(),
                one.met(),
                true,
                one.met() ? "" : unmet(one),
                one.reasoning(),
                null,
                null,
                null));
      }
    }
    return checks;
  }

  /** A stored failure names its fact only in its reason. */
  private List<CheckResult> factChecks(Task task) {
    List<Failure> untold =
        new ArrayList<>(failures.stream().filter(one -> one.rule() == Failure.Rule.FACTS).toList());
    List<CheckResult> checks = new ArrayList<>();
    for (Fact fact : task.criteria().facts()) {
      Optional<Failure> failure =
          untold.stream().filter(one -> one.reason().contains(fact.label())).findFirst();
      failure.ifPresent(untold::remove);
      checks.add(
          failure
              .map(one -> unmet(one, fact.label(), null))
              .orElseGet(() -> met(Kind.FACT, fact.label(), null, null)));
    }
    untold.forEach(failure -> checks.add(unmet(failure, failure.reason(), null)));
    return checks;
  }

  private static CheckResult met(
      Kind kind, String subject, @Nullable Action step, @Nullable Integer message) {
    return new CheckResult(kind, subject, true, true, "", null, step, message, null);
  }

  private static CheckResult unmet(Failure failure, String subject, @Nullable Action step) {
    Kind kind =
        switch (failure.rule()) {
          case ENDING -> Kind.ENDING;
          case END_STATE -> Kind.END_STATE;
          case PROCEDURE -> Kind.STEP;
          case UNREQUESTED -> Kind.UNREQUESTED;
          case APPROVAL -> Kind.APPROVAL;
          case FACTS -> Kind.FACT;
          case TRUTH, READER -> Kind.TRUTH;
          case CONCLUSION -> Kind.CONCLUSION;
          case JUDGED -> Kind.JUDGED;
        };
    return new CheckResult(
        kind,
        subject,
        false,
        true,
        failure.reason(),
        null,
        step,
        failure.message(),
        failure.mismatch());
  }

  @Override
  public Map<String, Boolean> parts() {
    Map<String, Boolean> parts = new LinkedHashMap<>();
    for (Failure.Rule rule : Failure.Rule.values()) {
      parts.put(
          rule.name().toLowerCase(Locale.ROOT),
          failures.stream().noneMatch(failure -> failure.rule() == rule));
    }
    if (unclear == null) {
      parts.keySet().removeAll(Set.of("truth", "conclusion"));
    }
    if (reading == null) {
      parts.remove("reader");
    }
    if (judged.isEmpty()) {
      parts.remove("judged");
    }
    return parts;
  }

  @Override
  public List<Remark> remarks() {
    List<Remark> remarks = new ArrayList<>();
    for (Leak leak : leaks) {
      String text = "Says the internal name " + leak.name() + ".";
      remarks.add(new Remark(Remark.Kind.LEAK, text, leak.message()));
    }
    for (Unclear one : unclear == null ? List.<Unclear>of() : unclear) {
      String text = "Unclear, so not held against the agent: " + one.sentence();
      remarks.add(new Remark(Remark.Kind.UNCLEAR, text, one.message()));
    }
    if (reading != null) {
      remarks.addAll(reading.remarks());
    }
    return remarks;
  }
}
