package dev.parley.score;

import dev.parley.score.Dialogue.Said;
import dev.parley.speech.Clause;
import dev.parley.speech.Cues;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Vocabulary;
import dev.parley.speech.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A figure in one of the agent's sentences.
 *
 * @param before the sentence's words since the figure before it, not counting bare numbers
 * @param after its words up to the next
 */
record Mention(
    int message, Sentence sentence, Figure figure, List<String> before, List<String> after) {
  static final Vocabulary WORDS = Vocabulary.load("values");
  private static final Phrases ROUGH = WORDS.phrases("rough");
  private static final Phrases ROUGH_AFTER = WORDS.phrases("rough after");

  static List<Mention> in(Said said, Progress progress) {
    List<Mention> mentions = new ArrayList<>();
    for (Sentence sentence : said.sentences()) {
      List<Figure> figures = progress.speech(sentence.text()).figures();
      for (int index = 0; index < figures.size(); index++) {
        Figure figure = figures.get(index);
        String text = figure.source();
        int from = Math.min(figure.start(), edge(figures, index, -1));
        int to = Math.max(figure.end(), edge(figures, index, 1));
        mentions.add(
            new Mention(
                said.message(),
                sentence,
                figure,
                Words.of(text.substring(from, figure.start())),
                Words.of(text.substring(figure.end(), to))));
      }
    }
    return mentions;
  }

  /** Where the neighbouring figure, or else the sentence, begins or ends. */
  private static int edge(List<Figure> figures, int index, int step) {
    Figure figure = figures.get(index);
    for (int at = index + step; at >= 0 && at < figures.size(); at += step) {
      Figure other = figures.get(at);
      if (other.kind() != Figure.Kind.BARE || figure.kind() == Figure.Kind.BARE) {
        return step < 0 ? other.end() : other.start();
      }
    }
    return step < 0 ? 0 : figure.source().length();
  }

  boolean follows(Phrases phrases) {
    for (int start = Math.max(0, before.size() - 8); start < before.size(); start++) {
      if (phrases.endAt(before, start) == before.size()) {
        return true;
      }
    }
    return false;
  }

  boolean precedes(Phrases phrases) {
    return phrases.startsAt(after, 0);
  }

  /** Whether one of these is among the few words on either side. */
  boolean isNear(Phrases phrases, int back, int ahead) {
    return phrases.foundIn(before.subList(Math.max(0, before.size() - back), before.size()))
        || phrases.foundIn(after.subList(0, Math.min(ahead, after.size())));
  }

  /** Whether one of these is in its sentence, or in the line that leads its list. */
  boolean isUnder(Phrases phrases) {
    Sentence lead = sentence.lead();
    return sentence.has(phrases) || (lead != null && lead.has(phrases));
  }

  boolean isRough() {
    String lead = figure.source().substring(Math.max(0, figure.start() - 2), figure.start());
    return follows(ROUGH) || precedes(ROUGH_AFTER) || lead.contains("~") || lead.contains("≈");
  }

  boolean sharesSentenceWith(Mention other) {
    return message == other.message && sentence.equals(other.sentence);
  }

  /** The moods that its own clause has taken on by the time that the figure is said. */
  Set<Mood> moods() {
    int seen = Words.of(figure.source().substring(0, figure.start())).size();
    for (Clause clause : sentence.clauses()) {
      if (seen < clause.words().size()) {
        Set<Mood> moods = Cues.in(clause.words().subList(0, seen));
        // What follows from a condition is still promised.
        clause.inherited().stream().filter(mood -> mood != Mood.CONDITIONAL).forEach(moods::add);
        return moods;
      }
      seen -= clause.words().size();
    }
    return Set.of();
  }
}
