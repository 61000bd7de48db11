package dev.parley.score;

import dev.parley.score.Dialogue.Said;
import dev.parley.score.Failure.Rule;
import dev.parley.speech.Clause;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Words;
import dev.parley.task.Fact;
import java.util.Collections;
import java.util.List;

/** Where a task asks for the best and the runner-up, neither is called the other. */
final class Rankings {
  private static final Phrases RUNNER_UP = Mention.WORDS.phrases("runner up");

  private static final Phrases BEST = Mention.WORDS.phrases("best");
  private static final Phrases BEHIND = Mention.WORDS.phrases("behind");

  /** As in "the runner-up, just behind it, is". */
  private static final int LONGEST_ASIDE = 4;

  private Rankings() {}

  static void check(Dialogue dialogue, Findings findings) {
    List<Fact> facts = dialogue.task().criteria().facts();
    for (int place = 1; place < facts.size(); place++) {
      Fact best = facts.get(place - 1);
      Fact second = facts.get(place);
      if (best.kind() == Fact.Kind.TEXT && RUNNER_UP.foundIn(Words.of(second.about()))) {
        for (Said said : dialogue.agent()) {
          for (Sentence sentence : said.sentences()) {
            boolean demoted =
                sentence.clauses().stream().anyMatch(clause -> demotes(clause, best))
                    && !names(sentence.words(), second);
            if (demoted
                || sentence.clauses().stream().anyMatch(clause -> promotes(clause, second, best))) {
              findings.fail(
                  Rule.FACTS, said.message(), sentence, "the runner-up is " + second.spoken());
            }
          }
        }
      }
    }
  }

  private static boolean demotes(Clause clause, Fact best) {
    List<String> words = clause.words();
    return clause.isAsserted()
        && RUNNER_UP.all(words).stream()
            .map(span -> words.subList(span.end(), words.size()))
            .filter(rest -> rest.contains("is") && rest.indexOf("is") <= LONGEST_ASIDE)
            .map(rest -> rest.subList(rest.indexOf("is") + 1, rest.size()))
            .anyMatch(rest -> names(rest, best) && !BEHIND.foundIn(rest));
  }

  /** "Oak Lodge is rated highest", but not "after Elm Inn, Oak Lodge is the best". */
  private static boolean promotes(Clause clause, Fact second, Fact best) {
    List<String> words = clause.words();
    List<String> name = Words.of(second.spoken());
    int at = Collections.indexOfSubList(words, name);
    return clause.isAsserted()
        && at >= 0
        && BEST.startsAt(words, at + name.size())
        && !words.contains("of")
        && !words.contains("after")
        && !names(words.subList(0, at), best)
        && !RUNNER_UP.foundIn(words.subList(0, at));
  }

  private static boolean names(List<String> words, Fact fact) {
    return Collections.indexOfSubList(words, Words.of(fact.spoken())) >= 0;
  }
}
