package dev.parley.score;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.task.Criteria.Basis;
import java.util.ArrayList;
import java.util.List;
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
    List<String> reasons = new ArrayList<>();
    if (checks != null) {
      for (Basis part : failed) {
        reasons.addAll(reasons(part, checks));
      }
    }
    if (reasons.isEmpty()) {
      reasons.add(note == null ? "The stored reward is " + reward + "." : note);
    }
    return reasons;
  }

  private static List<String> reasons(Basis part, Checks checks) {
    return switch (part) {
      case DB ->
          checks.mismatches().isEmpty()
              ? List.of("The database differs from the solution's.")
              : checks.mismatches().stream().map(Mismatch::describe).toList();
      case ENV_ASSERTION -> unmet(checks.envAssertions(), "The check ", " does not hold.");
      case ACTION -> unmet(checks.actions(), "No call matches ", ".");
      case NL_ASSERTION -> unmet(checks.judged(), "The judge found this unmet: ", "");
      case COMMUNICATE -> unmet(checks.communicated(), "The agent never said \"", "\".");
    };
  }

  private static List<String> unmet(List<Check> checks, String before, String after) {
    return checks.stream()
        .filter(check -> !check.met())
        .map(check -> before + check.subject() + after)
        .toList();
  }
}
