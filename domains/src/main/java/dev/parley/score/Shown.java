package dev.parley.score;

import dev.parley.score.Figure.Kind;
import dev.parley.speech.Phrases;
import dev.parley.speech.Words;
import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The figures that an agent has been given. A text is read only when the others do not answer. */
final class Shown {
  private static final Pattern FIELD = Pattern.compile("\"([a-z\\d ]{1,40})\" ?: ?[\\[\"]?-?$");
  private static final Pattern UNIT =
      Pattern.compile("(?<![a-z])(minute|hour|day|week|month|year)s");
  private static final Phrases NO_AMOUNT = Mention.WORDS.phrases("field that is no amount");

  /** A text that the agent sees from this message on. */
  record Source(int message, Supplier<String> text) {}

  private final List<Source> sources;
  private final String prompt;
  private final Progress progress;

  Shown(List<Source> sources, String prompt, Progress progress) {
    this.sources = sources;
    this.prompt = prompt;
    this.progress = progress;
  }

  Stream<Figure> before(int message) {
    return Stream.concat(
            sources.stream().filter(one -> one.message() < message).map(one -> one.text().get()),
            Stream.of(prompt))
        .flatMap(text -> progress.speech(text).figures().stream());
  }

  boolean has(Mention mention) {
    return before(mention.message()).anyMatch(shown -> gives(shown, mention.figure()));
  }

  private boolean gives(Figure shown, Figure said) {
    if (shown.kind() != Kind.BARE) {
      return shown.kind() == said.kind() && shown.value() == said.value();
    }
    return switch (said.kind()) {
      case MONEY, BARE -> shown.value() == said.value() && !isCountInPolicy(shown);
      case PERCENT ->
          (shown.value() == said.value() && !isCountInPolicy(shown) && !isCount(shown))
              || shown.value() * 100 == said.value();
      case PERIOD ->
          said.value() * 100 % Math.max(1, shown.value()) == 0 && period(shown) == said.value();
      case DATE -> false;
    };
  }

  /** The 25 of "25 leaves" is no source for a fee of 25. */
  private boolean isCountInPolicy(Figure bare) {
    List<Figure> policy = progress.speech(prompt).figures();
    if (policy.isEmpty()
        || !policy.get(0).source().equals(bare.source())
        || !field(bare).isEmpty()) {
      return false;
    }
    // A policy that never writes a currency gives its prices bare.
    return bare.value() % 100 == 0
        && bare.value() < 1000_00
        && policy.stream().anyMatch(figure -> figure.kind() == Kind.MONEY);
  }

  private static boolean isCount(Figure bare) {
    return NO_AMOUNT.foundIn(Words.of(field(bare)));
  }

  /** The name of the JSON field that holds it, if any. */
  private static String field(Figure figure) {
    Matcher field = FIELD.matcher(figure.source());
    return field.region(Math.max(0, figure.start() - 48), figure.start()).find()
        ? field.group(1)
        : "";
  }

  /** The minutes in a period, or in a field such as "refund_days"; otherwise 0. */
  private static long period(Figure figure) {
    if (figure.kind() != Kind.BARE) {
      return figure.kind() == Kind.PERIOD ? figure.value() : 0;
    }
    Matcher unit = UNIT.matcher(field(figure));
    return unit.find() ? figure.value() * Figures.minutes(unit.group(1)) / 100 : 0;
  }

  Set<Long> amounts(int message) {
    return values(
        before(message)
            .filter(
                figure ->
                    figure.kind() == Kind.MONEY
                        || (figure.kind() == Kind.BARE
                            && !field(figure).isEmpty()
                            && !isCount(figure))));
  }

  /** With the fields that may be rates, whether as 8 or as 0.08. */
  Set<Long> percents(int message) {
    Set<Long> percents = values(before(message).filter(figure -> figure.kind() == Kind.PERCENT));
    before(message)
        .filter(figure -> figure.kind() == Kind.BARE && figure.value() <= 100_00)
        .filter(figure -> field(figure).contains("rate") || field(figure).contains("percent"))
        .forEach(rate -> percents.add(rate.value() < 100 ? rate.value() * 100 : rate.value()));
    return percents;
  }

  List<Long> periods(int message) {
    return before(message).map(Shown::period).filter(length -> length > 0).distinct().toList();
  }

  /** The first full date in the prompt. */
  Optional<LocalDate> today() {
    return progress.speech(prompt).figures().stream()
        .filter(figure -> figure.kind() == Kind.DATE && figure.year() > 0)
        .findFirst()
        .map(figure -> figure.date(0));
  }

  List<LocalDate> dates(int message, int usualYear) {
    return before(message)
        .filter(figure -> figure.kind() == Kind.DATE)
        .map(figure -> figure.date(usualYear))
        .distinct()
        .toList();
  }

  static Set<Long> values(Stream<Figure> figures) {
    Set<Long> values = new LinkedHashSet<>();
    figures.map(Figure::value).filter(value -> value > 0).forEach(values::add);
    return values;
  }
}
