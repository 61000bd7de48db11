package dev.parley.speech;

import java.util.List;
import java.util.regex.Pattern;

/** A sentence cut finer than into clauses, since "no" and "all right" have no verb. */
final class Fragments {
  static final Vocabulary CONSENT = Vocabulary.load("consent");

  private static final Pattern BREAK = Pattern.compile("[,;:](?!\\d)|[—–()]| - ");

  private Fragments() {}

  static List<List<String>> of(Sentence sentence) {
    return BREAK.splitAsStream(sentence.text()).map(Words::of).filter(w -> !w.isEmpty()).toList();
  }

  static boolean isQuestion(Sentence sentence) {
    return sentence.is(Mood.QUESTION)
        || sentence.text().contains("?")
        || sentence.text().contains("？");
  }
}
