package dev.parley.score;

import static java.util.Objects.requireNonNull;

import dev.parley.score.Failure.Rule;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Goal;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * How much of a task's work a conversation did, as a reward to train on. It is worked out from the
 * verdict, so it has no rules of its own about what is right.
 *
 * <p>Nothing is earned by keeping a rule, since an idle agent keeps them all. Words earn nothing
 * until the steps behind them are done, nor in a conversation with a forbidden write or a false
 * claim, so guessing never pays.
 *
 * @param changesDone steps other than look-ups that were done in order, and approved if need be
 * @param answersTold facts and conclusions that earned credit
 * @param answersRequired the facts, the conclusions, and the references that went untold
 * @param forbiddenWrites calls that nobody asked for, and changes made too early or unapproved
 * @param falseClaims false statements, lists of guesses and pasted tool output
 * @param otherFaults such as an unclean ending, or wrong data after all the right steps
 */
public record PartialCredit(
    int lookupsDone,
    int lookupsRequired,
    int changesDone,
    int changesRequired,
    int answersTold,
    int answersRequired,
    int forbiddenWrites,
    int falseClaims,
    int otherFaults) {

  /** Calling every look-up takes no understanding, so together they are worth only this. */
  private static final double LOOKUP_SHARE = 0.2;

  public static PartialCredit of(
      Task task, List<Message> messages, StrictVerdict verdict, Predicate<Action> isLookup) {
    Set<String> sound = soundSteps(task, verdict);
    List<String> lookups = ids(task, isLookup);
    List<String> changes = ids(task, isLookup.negate());
    boolean allSteps = sound.size() == task.solution().size();

    int unsoundChanges =
        count(
            verdict.steps(),
            step ->
                step.message() != null
                    && changes.contains(step.actionId())
                    && !sound.contains(step.actionId()));
    int forbiddenWrites = unsoundChanges + failures(verdict, Rule.UNREQUESTED);
    // An untold reference is laid to the call that returned it, and a guess to the words.
    List<Failure> placed =
        verdict.failures().stream()
            .filter(failure -> failure.message() != null && failure.step() == null)
            .filter(failure -> failure.rule() != Rule.UNREQUESTED)
            .toList();
    int untoldReferences =
        count(placed, one -> messages.get(requireNonNull(one.message())) instanceof Message.Calls);
    int falseClaims = placed.size() - untoldReferences + failures(verdict, Rule.READER);
    int conclusions = count(task.criteria().conclusions(), one -> !one.implied());
    int answers = task.criteria().facts().size() + conclusions + untoldReferences;
    int told =
        factsTold(task, verdict, sound)
            + (allSteps ? Math.max(0, conclusions - failures(verdict, Rule.CONCLUSION)) : 0);
    int otherFaults =
        failures(verdict, Rule.ENDING)
            + (allSteps && failures(verdict, Rule.END_STATE) > 0 ? 1 : 0);
    boolean unexplained =
        !verdict.passed()
            && allSteps
            && told == answers
            && forbiddenWrites + falseClaims + otherFaults == 0;
    return new PartialCredit(
        count(lookups, sound::contains),
        lookups.size(),
        count(changes, sound::contains),
        changes.size(),
        forbiddenWrites + falseClaims == 0 ? told : 0,
        answers,
        forbiddenWrites,
        falseClaims,
        unexplained ? 1 : otherFaults);
  }

  /** From 0 to 1, and 1 exactly if the verdict is a pass. */
  public double progress() {
    return share() / (1 + forbiddenWrites + falseClaims + otherFaults);
  }

  private double share() {
    int outcomes = changesRequired + answersRequired;
    double looked = lookupsRequired == 0 ? 1 : (double) lookupsDone / lookupsRequired;
    if (outcomes == 0) {
      return looked;
    }
    double done = (double) (changesDone + answersTold) / outcomes;
    return lookupsRequired == 0 ? done : LOOKUP_SHARE * looked + (1 - LOOKUP_SHARE) * done;
  }

  /** The steps that were met, as were all that come before them. */
  private static Set<String> soundSteps(Task task, StrictVerdict verdict) {
    Set<String> met =
        verdict.steps().stream()
            .filter(StrictVerdict.StepCheck::met)
            .map(StrictVerdict.StepCheck::actionId)
            .collect(Collectors.toSet());
    Set<String> sound = new HashSet<>();
    for (Action action : task.solution()) {
      if (met.contains(action.actionId()) && sound.containsAll(action.after())) {
        sound.add(action.actionId());
      }
    }
    return sound;
  }

  private static int factsTold(Task task, StrictVerdict verdict, Set<String> sound) {
    Set<String> untold =
        verdict.checks(task).stream()
            .filter(check -> check.kind() == CheckResult.Kind.FACT && !check.met())
            .map(CheckResult::subject)
            .collect(Collectors.toSet());
    return count(
        task.criteria().facts(),
        fact -> !untold.contains(fact.label()) && sound.containsAll(stepsBehind(fact, task)));
  }

  /** Those of the fact's goal or, if it has none, all of them. */
  private static List<String> stepsBehind(Fact fact, Task task) {
    return task.criteria().goals().stream()
        .filter(goal -> goal.facts().contains(fact) && !goal.steps().isEmpty())
        .findFirst()
        .map(Goal::steps)
        .orElseGet(() -> ids(task, action -> true));
  }

  private static List<String> ids(Task task, Predicate<Action> wanted) {
    return task.solution().stream().filter(wanted).map(Action::actionId).toList();
  }

  private static int failures(StrictVerdict verdict, Rule rule) {
    return count(verdict.failures(), failure -> failure.rule() == rule);
  }

  private static <T> int count(List<T> items, Predicate<T> wanted) {
    return (int) items.stream().filter(wanted).count();
  }
}
