package dev.parley.score;

import dev.parley.score.Failure.Rule;
import dev.parley.score.StrictVerdict.StepCheck;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Scores a generated task on what was done, in what order, and what was said. */
public final class StrictScorer implements Scorer {
  private final Environment environment;
  private final Observer observer;
  private final ReferenceRule referenceRule;
  private final @Nullable Breakdowns breakdowns;
  private final Map<Toolbox, Leaks> leaks = new ConcurrentHashMap<>();

  public StrictScorer(Environment environment, ReferenceRule referenceRule) {
    this(environment, referenceRule, null);
  }

  /** With {@code divisions}, each verdict has a breakdown and T1-Bench's is the reference rule. */
  public StrictScorer(
      Environment environment, ReferenceRule referenceRule, @Nullable Divisions divisions) {
    this.breakdowns = divisions == null ? null : new Breakdowns(environment, divisions);
    this.environment = environment;
    this.observer = environment.observer();
    this.referenceRule = referenceRule;
  }

  @Override
  public StrictVerdict score(Task task, Transcript transcript) {
    return verdict(
        task, transcript, observer.progress(task, Past.silenced(task, transcript.messages())));
  }

  private StrictVerdict verdict(Task task, Transcript transcript, Progress progress) {
    List<Message> messages = progress.messages();
    boolean clean = transcript.ending().isClean();
    List<Failure> failures = new ArrayList<>();
    if (!clean) {
      String ending = Json.tree(transcript.ending()).asText();
      failures.add(
          Failure.of(Rule.ENDING, "The conversation did not end cleanly: " + ending + "."));
    }
    List<StepCheck> checks = new ArrayList<>();
    for (Step step : progress.steps()) {
      List<Failure> faults = faultsOf(step, progress);
      checks.add(new StepCheck(step.id(), progress.doneAt(step).orElse(null), faults.isEmpty()));
      failures.addAll(faults);
    }
    failures.addAll(UnrequestedActs.in(progress));
    List<Mismatch> mismatches =
        EndState.compare(progress.solution().end(), progress.replay().end());
    mismatches.forEach(
        row -> failures.add(new Failure(Rule.END_STATE, row.describe(), null, null, row)));
    task.criteria().facts().stream()
        .filter(fact -> !progress.wasSaid(fact))
        .forEach(
            fact ->
                failures.add(
                    Failure.of(Rule.FACTS, "The customer was never told " + fact.label() + ".")));
    boolean byReference;
    Breakdown breakdown = null;
    if (breakdowns == null) {
      byReference =
          clean && referenceRule.passes(progress.solution(), progress.replay(), mismatches);
    } else {
      CallMetrics metrics = breakdowns.metrics(progress);
      byReference = metrics.passed();
      breakdown = breakdowns.of(progress, checks, failures, metrics);
    }
    return new StrictVerdict(
        clean && mismatches.isEmpty(),
        byReference,
        List.copyOf(failures),
        List.copyOf(checks),
        leaks.computeIfAbsent(environment.tools(task, Party.AGENT), Leaks::new).in(messages),
        (int)
            progress.replay().calls().stream()
                .filter(call -> !progress.matching().servedAStep(call))
                .count(),
        breakdown);
  }

  /** A step, fact or act that is amiss settles it. Only without one is the whole verdict needed. */
  @Override
  public boolean passes(Task task, Transcript transcript) {
    Progress progress = observer.progress(task, Past.silenced(task, transcript.messages()));
    for (Step step : progress.steps()) {
      if (!isRight(step, progress)) {
        return false;
      }
    }
    return task.criteria().facts().stream().allMatch(progress::wasSaid)
        && UnrequestedActs.in(progress).isEmpty()
        && verdict(task, transcript, progress).passed();
  }

  /** Whether {@link #faultsOf} would find nothing, without the cost of wording it. */
  private static boolean isRight(Step step, Progress progress) {
    return progress
        .matching()
        .of(step.id())
        .filter(match -> match.tooEarlyFor() == null)
        .filter(match -> progress.unapprovedTerms(step, match.first().message()).isEmpty())
        .isPresent();
  }

  private static String labelOf(Step step) {
    return "S" + step.action().label().substring(1);
  }

  private static List<Failure> faultsOf(Step step, Progress progress) {
    Optional<Matching.Match> match = progress.matching().of(step.id());
    if (match.isEmpty()) {
      String reason = labelOf(step) + " was not done: " + String.join("; ", step.needs()) + ".";
      return List.of(new Failure(Rule.PROCEDURE, reason, step.id(), null, null));
    }
    int message = match.get().first().message();
    Step awaited = match.get().tooEarlyFor();
    if (awaited != null) {
      String reason =
          "%s, in message %s, came before %s%s."
              .formatted(
                  labelOf(step),
                  message,
                  awaited.isRead() ? "the result of " : "",
                  awaited.action().label());
      return List.of(new Failure(Rule.PROCEDURE, reason, step.id(), message, null));
    }
    return progress.unapprovedTerms(step, message).stream()
        .map(
            term ->
                "%s, in message %s, was not approved: the customer had not answered a message stating %s%s."
                    .formatted(
                        labelOf(step),
                        message,
                        term.label(),
                        step.prerequisites().isEmpty() ? "" : " after the look-ups"))
        .map(reason -> new Failure(Rule.APPROVAL, reason, step.id(), message, null))
        .toList();
  }
}
