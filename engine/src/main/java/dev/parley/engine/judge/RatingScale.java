package dev.parley.engine.judge;

import dev.parley.value.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scores that a judge may give. Higher is better. */
public record RatingScale(int low, int high) {
  public static final RatingScale SEVEN = new RatingScale(1, 7);
  static final RatingScale FIVE = new RatingScale(1, 5);

  private static final Pattern WRITTEN = Pattern.compile("([01])(?:-|\\.\\.|–)(\\d{1,3})");

  public RatingScale {
    if (low < 0 || low > 1 || high <= low || high > 100) {
      throw new IllegalArgumentException("a scale runs from 0 or 1 up to at most 100");
    }
  }

  /** From such as 1-7. */
  public static RatingScale parse(String text) {
    Matcher ends = WRITTEN.matcher(text.strip());
    try {
      if (ends.matches()) {
        return new RatingScale(Integer.parseInt(ends.group(1)), Integer.parseInt(ends.group(2)));
      }
    } catch (IllegalArgumentException e) {
      throw new BadInputException("--scale: " + e.getMessage() + ".", e);
    }
    throw new BadInputException("--scale is like 1-7, and starts at 0 or 1.");
  }

  boolean holds(double score) {
    return score >= low && score <= high;
  }

  /** The least score that calls a conversation a success: 5 of 7, 8 of 10, 4 of 5. */
  public int success() {
    return (5 * high + 6) / 7;
  }

  @Override
  public String toString() {
    return low + " to " + high;
  }
}
