package dev.parley.score;

import org.jspecify.annotations.Nullable;

/**
 * Something that a scorer noticed, and that does not change the reward.
 *
 * @param message the index of the message that shows it, if one does
 */
public record Remark(Kind kind, String text, @Nullable Integer message) {
  /** All but the first are reasons to doubt the reward. */
  public enum Kind {
    LEAK,
    LIST_ORDER,
    NUMBER_FORMAT,
    ACCIDENTAL_SUBSTRING,
    /** Words that a rule could not read, and that got the benefit of the doubt. */
    UNCLEAR
  }
}
