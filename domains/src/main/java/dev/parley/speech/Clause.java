package dev.parley.speech;

import java.util.List;
import java.util.Set;

/**
 * A part of a sentence with a verb of its own, or a whole sentence.
 *
 * @param text as it was written, with the conjunction that opens it
 * @param moods its own, and those that it inherits
 * @param inherited the moods that come from outside its words: a question mark, quotation marks, a
 *     condition beside it, or the line that leads its list
 */
public record Clause(String text, List<String> words, Set<Mood> moods, Set<Mood> inherited) {
  public boolean is(Mood mood) {
    return moods.contains(mood);
  }

  /** Whether it says that something is so, with no negation, condition or doubt. */
  public boolean isAsserted() {
    return moods.isEmpty();
  }

  public boolean has(Phrases phrases) {
    return phrases.foundIn(words);
  }
}
