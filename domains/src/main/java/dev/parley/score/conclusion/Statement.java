package dev.parley.score.conclusion;

import dev.parley.score.conclusion.Reading.Strength;
import dev.parley.speech.Clause;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Phrases.Span;
import dev.parley.speech.Sentence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A clause, made ready for reading conclusions from it.
 *
 * @param words without idioms, and with {@link #PAUSE} for each comma, colon or bracket
 * @param earlier the words of the sentence's clauses before it
 */
public record Statement(
    Sentence sentence, Clause clause, List<String> words, List<String> earlier) {
  static final String PAUSE = ",";

  private static final Pattern PAUSES = Pattern.compile("[,:](?!\\d)|[()|]");
  private static final Phrases IDIOMS = Terms.list("idiom");
  private static final Phrases NEGATION = Terms.list("negation");
  private static final Phrases NEGATION_AFTER = Terms.list("negation after");
  private static final Phrases ASIDE = Terms.list("aside");

  /** How many words before a phrase a negation still turns it round. */
  private static final int REACH = 6;

  /** How many words of the earlier clauses are kept, so that a long sentence costs no more. */
  private static final int MEMORY = 40;

  public static List<Statement> in(Sentence sentence) {
    List<Statement> statements = new ArrayList<>();
    List<String> earlier = new ArrayList<>();
    for (Clause clause : sentence.clauses()) {
      List<String> words = new ArrayList<>();
      for (String part : PAUSES.split(clause.text(), -1)) {
        List<String> said = new ArrayList<>(Terms.words(part));
        IDIOMS
            .all(said)
            .forEach(idiom -> Collections.fill(said.subList(idiom.start(), idiom.end()), PAUSE));
        words.addAll(said);
        words.add(PAUSE);
      }
      statements.add(
          new Statement(
              sentence,
              clause,
              words,
              List.copyOf(earlier.subList(Math.max(0, earlier.size() - MEMORY), earlier.size()))));
      earlier.addAll(words);
    }
    return statements;
  }

  /** The sentence's words that lead up to this place in the clause. */
  List<String> upTo(int at) {
    List<String> before = new ArrayList<>(earlier);
    before.addAll(words.subList(Math.max(0, at - MEMORY), at));
    return before;
  }

  /** The clause's words that follow this place. */
  List<String> from(int at) {
    return words.subList(at, Math.min(words.size(), at + MEMORY));
  }

  /** What a phrase that means {@code answer} says here, where a negation may turn it round. */
  Reading read(Span phrase, boolean answer, boolean tied) {
    boolean negated = isNegated(phrase);
    // A negation elsewhere in the clause may be meant for it: "Payments since then: none".
    boolean sure = tied && (negated || !clause.is(Mood.NEGATED));
    return new Reading(answer != negated, strength(sure));
  }

  /** {@code tied} if the words are known to be about the conclusion's subject. */
  Strength strength(boolean tied) {
    if (clause.is(Mood.CONDITIONAL)
        || clause.is(Mood.QUESTION)
        || clause.is(Mood.HEDGED)
        || clause.is(Mood.REPORTED)) {
      return Strength.VAGUE;
    }
    return tied && !clause.has(ASIDE) ? Strength.FIRM : Strength.PLAIN;
  }

  boolean isNegated(Span phrase) {
    for (int at = phrase.start() - 1;
        at >= Math.max(0, phrase.start() - REACH) && !words.get(at).equals(PAUSE);
        at--) {
      if (NEGATION.startsAt(words, at)) {
        return true;
      }
    }
    return NEGATION_AFTER.foundIn(
        words.subList(Math.max(0, phrase.start() - 1), Math.min(words.size(), phrase.end() + 2)));
  }
}
