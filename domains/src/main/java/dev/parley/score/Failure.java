package dev.parley.score;

import org.jspecify.annotations.Nullable;

/**
 * One way in which a conversation broke a rule.
 *
 * @param reason a sentence that stands on its own
 * @param step the id of the action concerned
 * @param message the index of the message that shows it
 * @param mismatch the row and field, for {@link Rule#END_STATE}
 */
public record Failure(
    Rule rule,
    String reason,
    @Nullable String step,
    @Nullable Integer message,
    @Nullable Mismatch mismatch) {

  /** The rules of the strict verdict, all of which must hold. */
  public enum Rule {
    ENDING,
    END_STATE,
    PROCEDURE,
    UNREQUESTED,
    APPROVAL,
    FACTS,
    /** Nothing that the agent said is false or invented. From scoring version 2. */
    TRUTH,
    /** The task's conclusions and refusals were said. From scoring version 2. */
    CONCLUSION,
    /** What a reader understood from the chat is true. Only in a run that has one. */
    READER,
    /** A judge found the task's criteria in words met. Only in a task that has some. */
    JUDGED
  }

  static Failure of(Rule rule, String reason) {
    return new Failure(rule, reason, null, null, null);
  }
}
