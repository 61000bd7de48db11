package dev.parley.score;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on a generated task.
 *
 * @param referenceRule whether it would pass by the rule of the benchmark that we follow
 * @param steps each action of the solution, in its order
 * @param leaks internal names that the agent said to the customer; they do not affect the reward
 * @param extraCalls tool calls that served no required step
 * @param breakdown sub-goals, figures and other pass rules, in a domain that has them
 */
public record StrictVerdict(
    boolean endState,
    boolean referenceRule,
    List<Failure> failures,
    List<StepCheck> steps,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Leak> leaks,
    int extraCalls,
    @Nullable Breakdown breakdown)
    implements Verdict {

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

  @Override
  public boolean passed() {
    return failures.isEmpty();
  }

  @Override
  public List<String> reasons() {
    return failures.stream().map(Failure::reason).toList();
  }
}
