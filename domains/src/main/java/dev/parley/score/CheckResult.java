package dev.parley.score;

import dev.parley.task.Action;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a verdict checked, in terms that every scorer shares.
 *
 * @param subject what was required, such as a fact or an assertion
 * @param counts whether it is part of the reward
 * @param reason a sentence that says what went wrong, for a check that is not met
 * @param justification the scorer's own account of its finding, met or not
 * @param step the action of the solution that it concerns
 * @param message the index of the message that shows it
 * @param mismatch the row and field that differ, if the scorer knows them
 */
public record CheckResult(
    Kind kind,
    String subject,
    boolean met,
    boolean counts,
    String reason,
    @Nullable String justification,
    @Nullable Action step,
    @Nullable Integer message,
    @Nullable Mismatch mismatch) {

  /** What a check is about. */
  public enum Kind {
    ENDING,
    END_STATE,
    /** A condition on the end state, where rows are not compared. */
    ASSERTION,
    STEP,
    UNREQUESTED,
    APPROVAL,
    /** A value that the agent had to say, in any spelling. */
    FACT,
    /** Text that had to appear in what the agent said. */
    PHRASE,
    /** A criterion in words, which a judge grades. */
    JUDGED,
    /** Something that the agent said, and that the calls or the record contradict. */
    TRUTH,
    /** A conclusion or a refusal that the agent had to state. */
    CONCLUSION
  }

  /** Whether it cost the agent the task. */
  public boolean failed() {
    return counts && !met;
  }

  /** The first message in which a step was taken that should have come after this one. */
  public Optional<Integer> firstDependent(List<CheckResult> checks) {
    return checks.stream()
        .filter(
            later ->
                later.kind == Kind.STEP
                    && later.step != null
                    && step != null
                    && later.step.after().contains(step.actionId()))
        .flatMap(later -> Stream.ofNullable(later.message))
        .min(Comparator.naturalOrder());
  }
}
