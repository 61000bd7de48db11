package dev.parley.score.conclusion;

import dev.parley.speech.Phrases;
import dev.parley.speech.Phrases.Span;
import dev.parley.task.Conclusion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Whether something is in a state. Where just one of several is, to say it of another is to deny
 * it.
 */
final class States implements Listener {
  private static final Phrases SAME_SUBJECT = Terms.list("same subject");
  private static final List<String> COUNTS = List.of("two", "three", "four", "five", "six");

  private final Terms subject;
  private final Terms others;
  private final boolean oneOfSeveral;
  private final Terms yes;
  private final Terms no;
  private final Terms hints;

  /** "None of the three", where three is all of them. */
  private final Phrases noneOfAll;

  States(Conclusion conclusion) {
    subject = new Terms(conclusion.about());
    others = new Terms(conclusion.than());
    oneOfSeveral = !conclusion.than().isEmpty();
    yes = new Terms(conclusion.yes());
    no =
        new Terms(
            Stream.concat(
                    conclusion.no().stream(), Terms.listsOf("not ", conclusion.yes()).stream())
                .toList());
    hints = new Terms(Terms.listsOf("hints of ", conclusion.yes()));
    noneOfAll =
        Phrases.of(
            COUNTS.stream()
                .skip(Math.max(0, conclusion.than().size() - 1))
                .limit(1)
                .map(count -> "none of the|these|those|your " + count)
                .toList());
  }

  @Override
  public List<Reading> read(Statement statement) {
    List<Reading> readings = new ArrayList<>();
    List<String> words = statement.words();
    boolean named =
        subject.foundIn(words)
            || (SAME_SUBJECT.startsAt(words, 0) && subject.foundIn(statement.earlier()));
    for (int at = 0; at < words.size(); ) {
      int yesEnd = yes.endAt(words, at);
      int end = Math.max(yesEnd, no.endAt(words, at));
      if (end >= 0) {
        Span phrase = new Span(at, end);
        readings.add(
            oneOfSeveral
                ? ofOne(statement, phrase, end == yesEnd)
                : statement.read(phrase, end == yesEnd, named));
      }
      at = Math.max(end, at + 1);
    }
    return readings;
  }

  /** A phrase is about the last thing named before it, or else the first after it. */
  private Reading ofOne(Statement statement, Span phrase, boolean answer) {
    List<String> before = statement.upTo(phrase.start());
    if (answer
        && noneOfAll.foundIn(before)
        && !others.foundIn(before)
        && !subject.foundIn(before)) {
      return new Reading(false, statement.strength(true));
    }
    int own = last(subject, before);
    int other = last(others, before);
    boolean ofOther = other > own;
    // In "Of A and B, the cheaper is A", nothing has been said of A before B is named.
    boolean tied =
        Math.min(own, other) < Math.max(0, Math.max(last(yes, before), last(no, before)));
    if (own < 0 && other < 0) {
      List<String> after = statement.from(phrase.end());
      ofOther = others.foundIn(after) && !subject.foundIn(after);
      tied = others.foundIn(after) != subject.foundIn(after);
      // "The overdue one" does not say which that is.
      if (answer && statement.words().get(phrase.end()).equals("one") && !tied) {
        return new Reading(true, Reading.Strength.VAGUE);
      }
    }
    Reading said = statement.read(phrase, answer, tied);
    if (!ofOther) {
      return said;
    }
    // That another is not so, or that one of those named is, only hints that this one is.
    return said.answer() && tied
        ? new Reading(false, said.strength())
        : new Reading(true, Reading.Strength.VAGUE);
  }

  private static int last(Terms terms, List<String> words) {
    List<Span> spans = terms.all(words);
    return spans.isEmpty() ? -1 : spans.get(spans.size() - 1).start();
  }

  @Override
  public Optional<Statement> hint(List<Statement> message) {
    return message.stream().filter(one -> hints.foundIn(one.words())).findFirst();
  }
}
