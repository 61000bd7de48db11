package dev.parley.score;

import dev.parley.score.Figure.Kind;
import dev.parley.speech.Phrases;
import dev.parley.speech.Words;
import dev.parley.value.Lazy;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The figures that an agent has been given. A text is read only when the others do not answer. */
final class Shown {
  private static final Pattern UNIT =
      Pattern.compile("(?<![a-z])(minute|hour|day|week|month|year)s");
  private static final Phrases NO_AMOUNT = Mention.WORDS.phrases("field that is no amount");
  private static final Phrases NAMED_FEE = Mention.WORDS.phrases("named fee");
  private static final Pattern CHARGES = Pattern.compile("fee|charge|penalt|cost");
  private static final int STEM = 4;

  private static final ParsedTexts<Boolean> COUNTS =
      new ParsedTexts<>(field -> NO_AMOUNT.foundIn(Words.of(field)));

  /** Prompts are read by the paragraph, since all tasks share those of the policy. */
  private static final ParsedTexts<List<Figure>> PARAGRAPHS =
      new ParsedTexts<>(text -> new Speech(text).figures());

  /** A text that the agent sees from this message on. */
  record Source(int message, Supplier<String> text) {}

  private final List<Source> sources;
  private final Lazy<List<Figure>> inPrompt;
  private final Progress progress;
  private final Map<Integer, Set<Long>> amounts = new HashMap<>();

  Shown(List<Source> sources, String prompt, Progress progress) {
    this.sources = sources;
    this.inPrompt = Lazy.of(() -> figuresOf(prompt));
    this.progress = progress;
  }

  private static List<Figure> figuresOf(String prompt) {
    List<Figure> figures = new ArrayList<>();
    for (int start = 0; start < prompt.length(); ) {
      int gap = prompt.indexOf("\n\n", start + 1);
      int end = gap < 0 ? prompt.length() : gap;
      figures.addAll(PARAGRAPHS.of(prompt.substring(start, end)));
      start = end;
    }
    return figures;
  }

  Stream<Figure> before(int message) {
    return Stream.concat(inSources(message), inPrompt.get().stream());
  }

  private Stream<Figure> inSources(int message) {
    return figuresIn(sourcesBefore(message));
  }

  private Stream<Source> sourcesBefore(int message) {
    return sources.stream().filter(one -> one.message() < message);
  }

  private Stream<Figure> figuresIn(Stream<Source> texts) {
    return texts.flatMap(one -> progress.speech(one.text().get()).figures().stream());
  }

  boolean has(Mention mention) {
    Figure said = mention.figure();
    Predicate<Figure> isNoAmount = bare -> said.kind() == Kind.MONEY && isCount(bare.field());
    String fee = kindOfFee(mention);
    if (inPrompt.get().stream()
        .anyMatch(shown -> gives(shown, said, this::isCountInPolicy) && isAbout(shown, fee))) {
      return true;
    }
    // The texts that hold its digits are read first, and most often give it.
    String digits = Long.toString(said.value() / 100);
    Stream<Source> likeliestFirst =
        Stream.concat(
            sourcesBefore(mention.message()).filter(one -> one.text().get().contains(digits)),
            sourcesBefore(mention.message()));
    return figuresIn(likeliestFirst)
        .anyMatch(
            shown ->
                gives(shown, said, isNoAmount)
                    && (shown.kind() != Kind.BARE || isAbout(shown, fee)));
  }

  /**
   * The first letters of "cancellation" in "a $35 cancellation fee" or "a cancellation fee of $35";
   * otherwise empty.
   */
  private static String kindOfFee(Mention mention) {
    if (mention.figure().kind() != Kind.MONEY) {
      return "";
    }
    List<String> before = mention.before();
    for (Phrases.Span name : NAMED_FEE.all(before)) {
      if (name.end() == before.size() - 1 && List.of("of", "is").contains(before.get(name.end()))) {
        return before.get(name.start()).substring(0, STEM);
      }
    }
    // Hinglish has "₹590 ki late fee".
    int start = mention.after().indexOf("ki") == 0 ? 1 : 0;
    return NAMED_FEE.startsAt(mention.after(), start)
        ? mention.after().get(start).substring(0, STEM)
        : "";
  }

  /** Whether it is a fee of a kind that no text with a figure speaks of. */
  boolean lacksFee(Mention mention) {
    String fee = kindOfFee(mention);
    return !fee.isEmpty()
        && before(mention.message())
            .noneMatch(shown -> isAbout(shown, fee) && CHARGES.matcher(shown.source()).find());
  }

  /** The price of a bag is no source for a cancellation fee. */
  private static boolean isAbout(Figure shown, String stem) {
    return shown.source().contains(stem);
  }

  private static boolean gives(Figure shown, Figure said, Predicate<Figure> isBareCount) {
    if (shown.kind() != Kind.BARE) {
      return shown.kind() == said.kind()
          && shown.value() == said.value()
          && (shown.year() == said.year() || shown.year() == 0 || said.year() == 0);
    }
    return switch (said.kind()) {
      case MONEY, BARE -> shown.value() == said.value() && !isBareCount.test(shown);
      case PERCENT ->
          (shown.value() == said.value() && !isBareCount.test(shown) && !isCount(shown.field()))
              || shown.value() * 100 == said.value();
      case PERIOD ->
          said.value() * 100 % Math.max(1, shown.value()) == 0 && period(shown) == said.value();
      case DATE -> false;
    };
  }

  /** The 25 of "25 leaves" is no source for a fee of 25. */
  private boolean isCountInPolicy(Figure bare) {
    // A policy that never writes a currency gives its prices bare.
    return bare.value() % 100 == 0
        && bare.value() < 1000_00
        && bare.field().isEmpty()
        && inPrompt.get().stream().anyMatch(figure -> figure.kind() == Kind.MONEY);
  }

  private static boolean isCount(String field) {
    return COUNTS.of(field);
  }

  /** The minutes in a period, or in a field such as "refund_days"; otherwise 0. */
  private static long period(Figure figure) {
    if (figure.kind() != Kind.BARE) {
      return figure.kind() == Kind.PERIOD ? figure.value() : 0;
    }
    Matcher unit = UNIT.matcher(figure.field());
    return unit.find() ? figure.value() * Figures.minutes(unit.group(1)) / 100 : 0;
  }

  Set<Long> amounts(int message) {
    return amounts.computeIfAbsent(message, at -> values(before(at).filter(Shown::isAmount)));
  }

  /** The totals of bookings, which may be added up into that of a trip. */
  Set<Long> totals(int message) {
    return values(inSources(message).filter(figure -> figure.field().equals("total")));
  }

  private static boolean isAmount(Figure figure) {
    if (figure.kind() != Kind.BARE) {
      return figure.kind() == Kind.MONEY;
    }
    String field = figure.field();
    return !field.isEmpty() && !isCount(field);
  }

  /** With the fields that may be rates, whether as 8 or as 0.08. */
  Set<Long> percents(int message) {
    Set<Long> percents = values(before(message).filter(figure -> figure.kind() == Kind.PERCENT));
    before(message)
        .filter(figure -> figure.kind() == Kind.BARE && figure.value() <= 100_00)
        .filter(figure -> isRate(figure.field()))
        .forEach(rate -> percents.add(rate.value() < 100 ? rate.value() * 100 : rate.value()));
    return percents;
  }

  private static boolean isRate(String field) {
    return field.contains("rate") || field.contains("percent");
  }

  List<Long> periods(int message) {
    return before(message).map(Shown::period).filter(length -> length > 0).distinct().toList();
  }

  /** The first full date in the prompt. */
  Optional<LocalDate> today() {
    return inPrompt.get().stream()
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
