package dev.parley.score;

import dev.parley.score.Failure.Rule;
import dev.parley.score.Figure.Kind;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** Finds a comparison that the sentence's own figures contradict, whatever the task asks. */
final class StatedComparisons {
  private static final Phrases LEADS = Mention.WORDS.phrases("before a comparison");
  private static final Phrases VERB = Mention.WORDS.phrases("verb of a comparison");
  private static final Phrases MORE = Mention.WORDS.phrases("more");
  private static final Phrases LESS = Mention.WORDS.phrases("less");
  private static final Phrases FOLLOWS = Mention.WORDS.phrases("after a comparison");
  private static final Phrases LIMIT = Mention.WORDS.phrases("limit");
  private static final Phrases DUE = Mention.WORDS.phrases("before a due date");
  private static final Phrases OVERDUE = Mention.WORDS.phrases("overdue");
  private static final Phrases IN_TIME = Mention.WORDS.phrases("not overdue");
  private static final Phrases ANOTHER = Mention.WORDS.phrases("another subject");

  private StatedComparisons() {}

  static void check(List<Mention> message, Shown shown, Findings findings) {
    for (int place = 0; place < message.size(); place++) {
      Mention one = message.get(place);
      if (!isStated(one.sentence())) {
        continue;
      }
      if (place > 0 && isReversed(message.get(place - 1), one)) {
        findings.fail(
            Rule.TRUTH,
            one.message(),
            one.sentence(),
            "those two amounts compare the other way round");
      }
      if (isDueDate(one)
          && message.stream()
                  .filter(one::sharesSentenceWith)
                  .filter(StatedComparisons::isDueDate)
                  .count()
              == 1) {
        shown
            .today()
            .filter(today -> misjudgesLateness(one, today))
            .ifPresent(
                today ->
                    findings.fail(Rule.TRUTH, one.message(), one.sentence(), "today is " + today));
      }
    }
  }

  private static boolean isStated(Sentence sentence) {
    return Stream.of(Mood.QUESTION, Mood.CONDITIONAL, Mood.REPORTED).noneMatch(sentence::is);
  }

  /** "$339, which is under our $325 limit", but not the gap in "$14 under your $325 limit". */
  private static boolean isReversed(Mention first, Mention second) {
    Figure left = first.figure();
    Figure right = second.figure();
    if (!first.sharesSentenceWith(second)
        || left.kind() != Kind.MONEY
        || right.kind() != Kind.MONEY) {
      return false;
    }
    List<String> between = second.before();
    int start = (int) between.stream().takeWhile(LEADS::has).count();
    boolean more = MORE.startsAt(between, start);
    int end = (more ? MORE : LESS).endAt(between, start);
    if (end < 0 || !between.subList(end, between.size()).stream().allMatch(FOLLOWS::has)) {
      return false;
    }
    boolean paused = left.source().startsWith(",", left.end());
    boolean compares = VERB.foundIn(between) || (paused && second.isNear(LIMIT, 2, 1));
    // "The fee is $5 and is within the $50" may have another subject than the figure.
    boolean ofTheFigure = paused || between.indexOf("is") == 0 || start == 0;
    boolean saidLarger = more != between.contains("not");
    return compares
        && ofTheFigure
        && left.value() != right.value()
        && saidLarger != (left.value() > right.value());
  }

  private static boolean isDueDate(Mention mention) {
    return mention.figure().kind() == Kind.DATE && mention.follows(DUE);
  }

  private static boolean misjudgesLateness(Mention due, LocalDate today) {
    LocalDate date = due.figure().date(today.getYear());
    // Without its year, a date in January may be next month's.
    if (date.equals(today) || (due.figure().year() == 0 && date.getMonth() != today.getMonth())) {
      return false;
    }
    Phrases wrong = date.isBefore(today) ? IN_TIME : OVERDUE;
    Sentence sentence = due.sentence();
    return !sentence.has(ANOTHER)
        && Deeds.idsIn(sentence.text()).size() <= 1
        && sentence.clauses().stream()
            .anyMatch(clause -> clause.has(wrong) && !clause.is(Mood.FUTURE));
  }
}
