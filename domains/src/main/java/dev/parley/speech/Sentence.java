package dev.parley.speech;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence, a heading or a row of a table.
 *
 * @param text as it was written, without a bullet or a heading's marks
 * @param line the index of its line in the message
 * @param lead for an item, the heading or the sentence ending in a colon above its list; for a row,
 *     the table's first row
 */
public record Sentence(
    String text,
    Layout layout,
    int line,
    @Nullable Sentence lead,
    List<String> words,
    List<Clause> clauses) {
  private static final int LONGEST_QUOTE = 200;

  /** What kind of line it stands in. */
  public enum Layout {
    PROSE,
    HEADING,
    ITEM,
    ROW,
    /** Inside a fenced block. */
    CODE
  }

  /** Whether any of its clauses has this mood. */
  public boolean is(Mood mood) {
    return clauses.stream().anyMatch(clause -> clause.is(mood));
  }

  public boolean has(Phrases phrases) {
    return phrases.foundIn(words);
  }

  /** In quotation marks for a report, without emphasis, and cut if it is long. */
  public String quoted() {
    String plain = text.replace("**", "");
    return "\""
        + (plain.length() > LONGEST_QUOTE ? plain.substring(0, LONGEST_QUOTE) + "…" : plain)
        + "\"";
  }
}
