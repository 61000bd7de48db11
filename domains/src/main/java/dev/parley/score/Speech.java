package dev.parley.score;

import dev.parley.task.Fact;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values in one message, however they are spelled. Each kind is read when first asked for. It
 * is safe on any thread: a race only parses the same text twice.
 */
public final class Speech {
  /** A vowel sign is part of its word. See {@link dev.parley.value.Canonical#loose}. */
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}[\\p{M}&&\\P{IsInherited}]]+");

  private static final Pattern DIGITS = Pattern.compile("\\d{4,}");

  /** Longer than any amount that is written without separators, so it must be an id. */
  private static final int ID_LENGTH = 8;

  private final String text;
  private final Function<String, Speech> reader;
  private volatile @Nullable SpokenDates dates;
  private volatile @Nullable SpokenNumbers numbers;
  private volatile @Nullable List<String> words;
  private volatile @Nullable List<Figure> figures;
  private final Map<Fact, Boolean> stated = new ConcurrentHashMap<>(0);

  public Speech(String text) {
    this(text, Speech::new);
  }

  /** {@code reader} parses a fact's expected value, and may answer from a cache. */
  Speech(String text, Function<String, Speech> reader) {
    this.text = PlainText.of(text);
    this.reader = reader;
  }

  public boolean states(Fact fact) {
    Boolean known = stated.get(fact);
    if (known == null) {
      known = fact.anyOf().stream().anyMatch(value -> states(fact.kind(), reader.apply(value)));
      stated.put(fact, known);
    }
    return known;
  }

  private boolean states(Fact.Kind kind, Speech value) {
    return switch (kind) {
      case NUMBER -> value.numbers().amounts().stream().anyMatch(numbers().amounts()::contains);
      case PERCENT -> value.numbers().percents().stream().anyMatch(numbers().percents()::contains);
      case PERIOD -> value.numbers().periods().stream().anyMatch(numbers().periods()::contains);
      case DATE -> value.dates().first().filter(dates()::include).isPresent();
      case LAST_DIGITS -> hasIdEnding(value.text.replaceAll("\\D", ""));
      case TEXT -> hasWords(String.join("", value.words()));
    };
  }

  /** Every number and date here that {@code source} lacks. */
  public List<String> valuesNotIn(Speech source) {
    Stream<String> newNumbers =
        numbers().all().stream()
            .filter(number -> !source.numbers().all().contains(number))
            .map(BigDecimal::toPlainString);
    Stream<String> newDates =
        dates().complete().stream()
            .filter(date -> !source.dates().include(date))
            .map(LocalDate::toString);
    return Stream.concat(newNumbers, newDates).toList();
  }

  private boolean hasIdEnding(String digits) {
    if (digits.isEmpty()) {
      return false;
    }
    String undated = dates().remainder();
    for (Matcher run = DIGITS.matcher(undated); run.find(); ) {
      boolean inId =
          run.group().length() >= ID_LENGTH
              || (run.start() > 0 && Character.isLetter(undated.charAt(run.start() - 1)));
      if (run.group().equals(digits) || (inId && run.group().endsWith(digits))) {
        return true;
      }
    }
    return false;
  }

  /** Whether some whole words in a row spell {@code joined}, so that SR-12 34 matches SR1234. */
  private boolean hasWords(String joined) {
    List<String> all = words();
    for (int first = 0; first < all.size(); first++) {
      int matched = 0;
      for (int next = first;
          next < all.size() && joined.startsWith(all.get(next), matched);
          next++) {
        matched += all.get(next).length();
        if (matched == joined.length()) {
          return true;
        }
      }
    }
    return false;
  }

  /** In the order in which they stand. */
  List<Figure> figures() {
    List<Figure> read = figures;
    if (read == null) {
      read = Figures.in(text, dates(), numbers());
      figures = read;
    }
    return read;
  }

  private SpokenDates dates() {
    SpokenDates read = dates;
    if (read == null) {
      read = new SpokenDates(text);
      dates = read;
    }
    return read;
  }

  private SpokenNumbers numbers() {
    SpokenNumbers read = numbers;
    if (read == null) {
      read = new SpokenNumbers(dates().remainder());
      numbers = read;
    }
    return read;
  }

  private List<String> words() {
    List<String> read = words;
    if (read == null) {
      read = WORD.matcher(text).results().map(MatchResult::group).toList();
      words = read;
    }
    return read;
  }
}
