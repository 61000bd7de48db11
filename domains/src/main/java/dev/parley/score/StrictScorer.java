package dev.parley.score;

import dev.parley.score.Failure.Rule;
import dev.parley.score.StrictVerdict.StepCheck;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.value.Lazy;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores a generated task on what was done, in what order, and what was said. */
public final class StrictScorer implements Scorer {
  /** Version 1 looks only for required values in the agent's words. Version 2 reads them. */
  public static final int NEWEST_VERSION = 2;

  private final int version;
  private final Function<Task, String> prompt;
  private final Environment environment;
  private final Observer observer;
  private final ReferenceRule referenceRule;
  private final @Nullable BreakdownCalculator breakdowns;
  private final Map<Toolbox, LeakFinder> leaks = new ConcurrentHashMap<>();

  /** By the newest rules, for an agent that was given no policy. */
  public StrictScorer(Environment environment, ReferenceRule referenceRule) {
    this(environment, referenceRule, null, NEWEST_VERSION, task -> "");
  }

  /**
   * @param divisions if given, each verdict has a breakdown and T1-Bench's is the reference rule
   * @param prompt the policy of a task, and what its agent is shown about the customer
   */
  public StrictScorer(
      Environment environment,
      ReferenceRule referenceRule,
      @Nullable Divisions divisions,
      int version,
      Function<Task, String> prompt) {
    this.version = version;
    this.prompt = prompt;
    this.breakdowns = divisions == null ? null : new BreakdownCalculator(environment, divisions);
    this.environment = environment;
    this.observer = environment.observer();
    this.referenceRule = referenceRule;
  }

  /** A quicker scorer that leaves out the {@link SpeechRule}s and the breakdown. */
  public StrictScorer withoutSpeechRules() {
    return new StrictScorer(environment, referenceRule, null, 1, prompt);
  }

  @Override
  public StrictVerdict score(Task task, Transcript transcript) {
    Progress progress = progress(task, transcript);
    boolean clean = transcript.ending().isClean();
    Findings spoken = new Findings();
    if (version > 1) {
      Dialogue dialogue = dialogue(progress);
      EnumSet.allOf(SpeechRule.class).forEach(rule -> rule.check(dialogue, spoken));
    }
    List<Failure> failures =
        Stream.concat(
                basicRules(progress, transcript.ending()).stream().flatMap(Supplier::get),
                spoken.failures().stream())
            .toList();
    List<Mismatch> mismatches =
        failures.stream().map(Failure::mismatch).filter(Objects::nonNull).toList();
    List<StepCheck> checks = new ArrayList<>();
    for (Step step : progress.steps()) {
      boolean met = failures.stream().noneMatch(failure -> step.id().equals(failure.step()));
      checks.add(new StepCheck(step.id(), progress.doneAt(step).orElse(null), met));
    }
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
        failures,
        List.copyOf(checks),
        leaks
            .computeIfAbsent(environment.tools(task, Party.AGENT), LeakFinder::new)
            .in(progress.messages()),
        (int)
            progress.replay().calls().stream()
                .filter(call -> !progress.matching().servedAStep(call))
                .count(),
        breakdown,
        version == 1 ? null : spoken.unclear(),
        null);
  }

  /**
   * The failures that {@link #score} finds. A rule is checked only when the stream reaches it.
   *
   * @param likeliest the speech rule to try before the others
   */
  public Stream<Failure> failures(Task task, Transcript transcript, SpeechRule likeliest) {
    Progress progress = progress(task, transcript);
    Lazy<Dialogue> dialogue = Lazy.of(() -> dialogue(progress));
    List<Supplier<Stream<Failure>>> rules =
        new ArrayList<>(basicRules(progress, transcript.ending()));
    if (version > 1) {
      Stream.concat(Stream.of(likeliest), Stream.of(SpeechRule.values()))
          .distinct()
          .forEach(rule -> rules.add(() -> failuresOf(rule, dialogue.get())));
    }
    return rules.stream().flatMap(Supplier::get);
  }

  private static Stream<Failure> failuresOf(SpeechRule rule, Dialogue dialogue) {
    Findings findings = new Findings();
    rule.check(dialogue, findings);
    return findings.failures().stream();
  }

  private Dialogue dialogue(Progress progress) {
    Task task = progress.solution().task();
    return Dialogue.of(
        progress, environment.tools(task, Party.AGENT), prompt.apply(task), observer::utterance);
  }

  private Progress progress(Task task, Transcript transcript) {
    return observer.progress(task, TaskHistory.withoutAgentText(task, transcript.messages()));
  }

  /** The rules of version 1, not yet checked. */
  private static List<Supplier<Stream<Failure>>> basicRules(Progress progress, Ending ending) {
    return List.of(
        () -> uncleanEnding(ending),
        () -> progress.steps().stream().flatMap(step -> faultsOf(step, progress).stream()),
        () -> UnrequestedActs.in(progress).stream(),
        () -> wrongRows(progress),
        () -> untoldFacts(progress));
  }

  private static Stream<Failure> uncleanEnding(Ending ending) {
    if (ending.isClean()) {
      return Stream.empty();
    }
    String name = Json.tree(ending).asText();
    return Stream.of(
        Failure.of(Rule.ENDING, "The conversation did not end cleanly: " + name + "."));
  }

  private static Stream<Failure> wrongRows(Progress progress) {
    return EndState.compare(progress.solution().end(), progress.replay().end()).stream()
        .map(row -> new Failure(Rule.END_STATE, row.describe(), null, null, row));
  }

  private static Stream<Failure> untoldFacts(Progress progress) {
    return progress.solution().task().criteria().facts().stream()
        .filter(fact -> !progress.wasSaid(fact))
        .map(fact -> Failure.of(Rule.FACTS, "The customer was never told " + fact.label() + "."));
  }

  private static String labelOf(Step step) {
    return "S" + step.action().label().substring(1);
  }

  private static List<Failure> faultsOf(Step step, Progress progress) {
    Optional<StepMatching.Match> match = progress.matching().of(step.id());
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
