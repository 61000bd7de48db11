package dev.parley.score.conclusion;

import dev.parley.speech.Phrases;
import dev.parley.speech.Phrases.Span;
import dev.parley.task.Conclusion;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether one figure is more than another, from whichever side it is put. */
final class Comparisons implements Listener {
  private static final Phrases OVER = Terms.list("over");
  private static final Phrases UNDER = Terms.list("under");
  private static final Phrases OVER_AFTER = Terms.list("over after");
  private static final Phrases UNDER_AFTER = Terms.list("under after");
  private static final Phrases HIGHER = Terms.list("higher");
  private static final Phrases LOWER = Terms.list("lower");
  private static final Phrases ENOUGH = Terms.list("enough");
  private static final Phrases SHORT = Terms.list("short");
  private static final Phrases DETERMINER = Terms.list("determiner");
  private static final Phrases PRONOUN = Terms.list("pronoun");
  private static final Phrases HINTS = Terms.list("hints of comparison");
  private static final Pattern AMOUNT =
      Pattern.compile("(?:[$₹]|Rs\\.? ?)(\\d[\\d,]*(?:\\.\\d+)?)");

  /** A yes means that the first is the larger. */
  private enum Side {
    FIRST,
    SECOND
  }

  private final boolean ofFunds;
  private final Terms first;
  private final Terms second;
  private final Terms yes;
  private final Terms no;

  /** The two figures and the gap between them, where the conclusion gives them. */
  private final List<String> figures;

  Comparisons(Conclusion conclusion) {
    ofFunds = conclusion.kind() == Conclusion.Kind.ENOUGH;
    first = new Terms(conclusion.about());
    second = new Terms(conclusion.than());
    yes = new Terms(conclusion.yes());
    no = new Terms(conclusion.no());
    figures =
        new ArrayList<>(
            Stream.concat(first.figures().stream(), second.figures().stream()).toList());
    if (figures.size() == 2) {
      BigDecimal gap = new BigDecimal(figures.get(0)).subtract(new BigDecimal(figures.get(1)));
      figures.add(gap.abs().stripTrailingZeros().toPlainString());
    }
  }

  @Override
  public List<Reading> read(Statement statement) {
    List<Reading> readings = new ArrayList<>();
    List<String> words = statement.words();
    boolean ours = !isOfAnotherAmount(statement);
    for (boolean more : List.of(true, false)) {
      for (Span phrase : (more ? OVER : UNDER).all(words)) {
        compared(statement, phrase, more, objectOf(statement.from(phrase.end())), ours)
            .ifPresent(readings::add);
      }
      for (Span phrase : (more ? OVER_AFTER : UNDER_AFTER).all(words)) {
        compared(statement, phrase, more, lastNamed(statement.upTo(phrase.start())), ours)
            .ifPresent(readings::add);
      }
      if (ofFunds) {
        boolean carriedOn = words.indexOf("which") == 0 && first.foundIn(statement.earlier());
        boolean tied = ours && (first.foundIn(words) || carriedOn);
        (more ? ENOUGH : SHORT)
            .all(words)
            .forEach(phrase -> readings.add(statement.read(phrase, more, tied)));
      } else {
        (more ? HIGHER : LOWER)
            .all(words)
            .forEach(phrase -> unmeasured(statement, phrase, more).ifPresent(readings::add));
      }
      (more ? yes : no)
          .all(words)
          .forEach(phrase -> readings.add(statement.read(phrase, more, true)));
    }
    return readings;
  }

  /** "Over your limit" says which is larger by its object. "It crosses that" needs its subject. */
  private Optional<Reading> compared(
      Statement statement, Span phrase, boolean more, Optional<Side> object, boolean ours) {
    List<String> before = statement.upTo(phrase.start());
    if (object.isPresent()) {
      boolean hasSubject =
          PRONOUN.foundIn(before) || (object.get() == Side.FIRST ? second : first).foundIn(before);
      return Optional.of(
          statement.read(phrase, more == (object.get() == Side.SECOND), ours && hasSubject));
    }
    return PRONOUN.startsAt(statement.words(), phrase.end())
            || statement.words().get(phrase.end()).equals(Statement.PAUSE)
        ? subjectOf(statement.words().subList(0, phrase.start()))
            .map(
                subject -> {
                  // "It" is the other figure, if the sentence has named that.
                  boolean tied =
                      ours
                          && statement.words().get(phrase.end()).equals("it")
                          && (subject == Side.FIRST ? second : first).foundIn(before);
                  return statement.read(phrase, more == (subject == Side.FIRST), tied);
                })
        : Optional.empty();
  }

  /** "Today's rate is not higher", with no "than". */
  private Optional<Reading> unmeasured(Statement statement, Span phrase, boolean more) {
    if (statement.from(phrase.end()).contains("than")) {
      return Optional.empty();
    }
    List<String> clause = statement.words().subList(0, phrase.start());
    Span adjective = new Span(phrase.end() - 1, phrase.end());
    boolean tied = first.foundIn(clause) != second.foundIn(clause);
    return firstNamed(clause)
        .or(() -> lastNamed(statement.earlier()))
        .map(subject -> statement.read(adjective, more == (subject == Side.FIRST), tied));
  }

  private Optional<Side> objectOf(List<String> words) {
    for (int at = 0; at < words.size(); at++) {
      Optional<Side> side = sideAt(words, at);
      if (side.isPresent() || !DETERMINER.startsAt(words, at)) {
        // "Your price limit" is the limit.
        return side.isPresent() ? sideAt(words, at + 1).or(() -> side) : side;
      }
    }
    return Optional.empty();
  }

  /** The first that is named since the last comma, or else in the clause. */
  private Optional<Side> subjectOf(List<String> words) {
    return firstNamed(words.subList(words.lastIndexOf(Statement.PAUSE) + 1, words.size()))
        .or(() -> firstNamed(words));
  }

  private Optional<Side> firstNamed(List<String> words) {
    return IntStream.range(0, words.size())
        .mapToObj(at -> sideAt(words, at))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Side> lastNamed(List<String> words) {
    return IntStream.range(0, words.size())
        .mapToObj(at -> sideAt(words, at))
        .flatMap(Optional::stream)
        .reduce((earlier, later) -> later);
  }

  private Optional<Side> sideAt(List<String> words, int at) {
    if (first.endAt(words, at) >= 0) {
      return Optional.of(Side.FIRST);
    }
    return second.endAt(words, at) >= 0 ? Optional.of(Side.SECOND) : Optional.empty();
  }

  /** Whether the sentence may be weighing up another option, at a price of its own. */
  private boolean isOfAnotherAmount(Statement statement) {
    List<String> amounts = amountsIn(statement.sentence().text());
    // In "$50 each comes to $100, which is over", the last amount is the subject.
    boolean ofTheLast =
        statement.words().indexOf("which") == 0
            && !amounts.isEmpty()
            && figures.contains(amounts.get(amounts.size() - 1));
    return figures.size() > 2
        && !ofTheLast
        && !figures.containsAll(amounts)
        && !amounts.containsAll(figures.subList(0, 2));
  }

  /** One conversation can have several limits, each with its own amounts. */
  @Override
  public boolean concerns(String message) {
    List<String> amounts = amountsIn(message);
    return figures.size() <= 2
        || amounts.isEmpty()
        || Terms.words(message).stream().anyMatch(figures::contains);
  }

  private static List<String> amountsIn(String text) {
    return AMOUNT
        .matcher(text)
        .results()
        .map(amount -> Terms.words(amount.group(1)).get(0))
        .toList();
  }

  /** Only beside the figures, as an agent says "nothing has changed" in any case. */
  @Override
  public Optional<Statement> hint(List<Statement> message) {
    return figures.isEmpty()
            || message.stream().anyMatch(one -> one.words().stream().anyMatch(figures::contains))
        ? message.stream().filter(one -> HINTS.foundIn(one.words())).findFirst()
        : Optional.empty();
  }
}
