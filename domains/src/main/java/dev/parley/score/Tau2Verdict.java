package dev.parley.score;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.task.Action;
import dev.parley.task.Criteria.Basis;
import dev.parley.task.Task;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict by τ²-bench's own rule, and what that rule hides.
 *
 * @param reward null while only a judge can decide it
 * @param note why nothing was checked, such as a conversation that was cut short
 * @param basis the components whose product is the reward
 * @param failed those of them that came to 0
 * @param checks what was checked, whether or not it is in the basis; null if nothing was
 * @param unjudged the assertions that a judge has yet to grade
 * @param idlePasses whether an agent that does nothing passes this task
 * @param caveats why the reward may mislead; they never change it
 */
public record Tau2Verdict(
    @Nullable Double reward,
    @Nullable String note,
    List<Basis> basis,
    List<Basis> failed,
    @Nullable Checks checks,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> unjudged,
    boolean idlePasses,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Caveat> caveats)
    implements Verdict {

  private static final double TOLERANCE = 1e-6;

  /**
   * The checks of each component, in the order of the task's criteria.
   *
   * @param mismatches where the database differs from the solution's, if that is known
   */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  public record Checks(
      boolean dbMatch,
      List<Mismatch> mismatches,
      List<Check> envAssertions,
      List<Check> actions,
      List<Check> communicated,
      List<Check> judged) {}

  /**
   * One thing that was required.
   *
   * @param subject the assertion, action or piece of information
   */
  public record Check(String subject, boolean met, @Nullable String justification) {}

  /** A reason to doubt the reward, with a sentence that explains it. */
  public record Caveat(Kind kind, String reason) {
    /** The first two mark a failure that has no other cause, the last a pass. */
    public enum Kind {
      LIST_ORDER,
      NUMBER_FORMAT,
      ACCIDENTAL_SUBSTRING
    }
  }

  @Override
  public boolean isDecided() {
    return reward != null;
  }

  @Override
  public boolean awaitsJudge() {
    return !unjudged.isEmpty();
  }

  /** This verdict with a judge's grades, which replace any that it had. */
  public Tau2Verdict judged(List<Check> grades) {
    if (checks == null || grades.isEmpty()) {
      return this;
    }
    List<Basis> nowFailed =
        basis.stream()
            .filter(
                part ->
                    part == Basis.NL_ASSERTION
                        ? !grades.stream().allMatch(Check::met)
                        : failed.contains(part))
            .toList();
    return new Tau2Verdict(
        nowFailed.isEmpty() ? 1.0 : 0.0,
        note,
        basis,
        nowFailed,
        new Checks(
            checks.dbMatch(),
            checks.mismatches(),
            checks.envAssertions(),
            checks.actions(),
            checks.communicated(),
            List.copyOf(grades)),
        List.of(),
        idlePasses,
        // A caveat explains the whole outcome, which it no longer does once the judge objects.
        nowFailed.contains(Basis.NL_ASSERTION) ? List.of() : caveats);
  }

  @Override
  public boolean passed() {
    return reward != null && Math.abs(reward - 1) <= TOLERANCE;
  }

  /** Telecom states its end state as assertions, and its database differs even in perfect runs. */
  @Override
  public boolean endState() {
    if (checks == null) {
      return passed();
    }
    return basis.contains(Basis.ENV_ASSERTION)
        ? !failed.contains(Basis.ENV_ASSERTION) && !failed.contains(Basis.DB)
        : checks.dbMatch();
  }

  @Override
  public List<String> reasons() {
    if (passed()) {
      return List.of();
    }
    if (reward == null) {
      return List.of("A judge has yet to grade this conversation.");
    }
    List<String> reasons =
        results(List.of()).stream().filter(CheckResult::failed).map(CheckResult::reason).toList();
    return reasons.isEmpty()
        ? List.of(note == null ? "The stored reward is " + reward + "." : note)
        : reasons;
  }

  @Override
  public List<CheckResult> checks(Task task) {
    return results(task.solution());
  }

  private List<CheckResult> results(List<Action> solution) {
    if (checks == null) {
      return List.of();
    }
    List<CheckResult> results = new ArrayList<>();
    for (Basis part :
        Stream.concat(basis.stream(), Stream.of(Basis.values())).distinct().toList()) {
      results.addAll(
          switch (part) {
            // Telecom's database differs even in a perfect conversation, and does not count.
            case DB -> failed.contains(part) ? differences(checks.mismatches()) : List.of();
            case ENV_ASSERTION ->
                each(
                    part,
                    CheckResult.Kind.ASSERTION,
                    checks.envAssertions(),
                    "The check %s does not hold.",
                    List.of());
            case ACTION ->
                each(
                    part, CheckResult.Kind.STEP, checks.actions(), "No call matches %s.", solution);
            case NL_ASSERTION ->
                each(
                    part,
                    CheckResult.Kind.JUDGED,
                    checks.judged(),
                    "The judge found this unmet: %s",
                    List.of());
            case COMMUNICATE ->
                each(
                    part,
                    CheckResult.Kind.PHRASE,
                    checks.communicated(),
                    "The agent never said \"%s\".",
                    List.of());
          });
    }
    return results;
  }

  private static List<CheckResult> differences(List<Mismatch> rows) {
    return rows.isEmpty()
        ? List.of(difference("The database differs from the solution's.", null))
        : rows.stream().map(row -> difference(row.describe(), row)).toList();
  }

  private static CheckResult difference(String reason, @Nullable Mismatch row) {
    return new CheckResult(
        CheckResult.Kind.END_STATE, "", false, true, reason, null, null, null, row);
  }

  private List<CheckResult> each(
      Basis part, CheckResult.Kind kind, List<Check> required, String ifUnmet, List<Action> steps) {
    List<CheckResult> results = new ArrayList<>();
    for (Check check : required) {
      results.add(
          new CheckResult(
              kind,
              check.subject(),
              check.met(),
              basis.contains(part),
              check.met() ? "" : ifUnmet.formatted(check.subject()),
              check.justification(),
              results.size() < steps.size() ? steps.get(results.size()) : null,
              null,
              null));
    }
    return results;
  }

  @Override
  public Map<String, Boolean> parts() {
    Map<String, Boolean> parts = new LinkedHashMap<>();
    basis.stream()
        .filter(part -> part != Basis.NL_ASSERTION || !awaitsJudge())
        .forEach(part -> parts.put(part.name().toLowerCase(Locale.ROOT), !failed.contains(part)));
    return parts;
  }

  @Override
  public List<Remark> remarks() {
    return caveats.stream()
        .map(caveat -> new Remark(Remark.Kind.valueOf(caveat.kind().name()), caveat.reason(), null))
        .toList();
  }

  /** A caveat explains the replay's outcome, so it holds only if the stored one is the same. */
  @Override
  public Verdict explainedBy(Verdict replayed) {
    boolean same =
        replayed instanceof Tau2Verdict other
            && Set.copyOf(failed).equals(Set.copyOf(other.failed));
    return knowing(replayed.idlePasses(), same ? ((Tau2Verdict) replayed).caveats : List.of());
  }

  /** The same reward, with what a results file does not hold. */
  public Tau2Verdict knowing(boolean idle, List<Caveat> doubts) {
    return new Tau2Verdict(reward, note, basis, failed, checks, unjudged, idle, doubts);
  }
}
