package dev.parley.score;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds numbers in lower-case text: 1,03,024.93, rs.5000, 1.5 lakh, 50k, 7.1%, 24 cents. */
final class SpokenNumbers {
  private static final List<String> ONES =
      List.of(
          "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
              .split(" ", -1));
  private static final List<String> TENS =
      List.of("twenty thirty forty fifty sixty seventy eighty ninety".split(" ", -1));

  private static final String SCALE =
      "hundred|thousand|hazaa?r|lakhs?|lacs?|crores?|million|cr|k|l";
  private static final String PERCENT = "%|per ?cent|pc\\b|p\\.a";
  private static final String UNIT = "day|week|month|year|yr|din|mahin[ae]|saal";

  /** Before a unit, 7,1 is one number. Elsewhere, and in 3,6,12, the comma parts a list. */
  private static final String DECIMAL_COMMA =
      "(?<!\\d,)\\d{1,6}(?<comma>,)\\d{1,2}(?=\\)?[- ]{0,8}(?:%s|(?:%s|%s)s?(?![a-z])))"
          .formatted(PERCENT, SCALE, UNIT);

  /** Tested first, as looking behind from every other character is slow. */
  private static final String FIRST_CHARACTER = "(?=[\\defnostz])";

  private static final Pattern NUMBER =
      Pattern.compile(
          FIRST_CHARACTER
              + "(?:(?<![\\p{L}\\d])|(?<=(?<![a-z])(?:rs|inr|usd)))(?<!\\d\\.)"
              + "(?:(?<digits>(?:"
              + DECIMAL_COMMA
              + "|\\d{1,3}(?:,\\d{2,3}){0,6},\\d{3}|\\d{1,20})(?!\\d)(?:\\.\\d{1,12})?+)(?![a-z]{0,8}\\d)"
              + "|(?<word>(?:"
              + String.join("|", TENS)
              + ")(?:[- ](?:"
              + String.join("|", ONES.subList(1, 10))
              + "))?"
              + "|"
              + String.join("|", ONES)
              + ")(?![a-z]))"
              + "(?: {0,3}(?<scale>"
              + SCALE
              + ")(?![a-z]))?"
              + "(?:\\)?[- ]{0,8}(?:(?<percent>"
              + PERCENT
              + ")"
              + "|(?:(?:working|business|calendar|clear|banking) {1,4})?(?<unit>"
              + UNIT
              + ")s?(?![a-z])))?");

  private static final BigDecimal CREDIT_FROM = BigDecimal.valueOf(100);
  private static final Pattern RANGE = Pattern.compile(" ?- ?| to | and ");
  private static final Pattern CENTS = Pattern.compile("[- ]?(?:¢|(?:cents?|pais[ae])(?![a-z]))");
  private static final Pattern BEFORE_CENTS =
      Pattern.compile("(?: (?:dollars?|rupees?|rupa?ye))?(?: and| aur)? ");

  /** A number, the word such as "lakh" that multiplied it, and where it ends in the text. */
  private record Amount(BigDecimal value, BigDecimal scale, int end) {
    static Amount of(Matcher number) {
      BigDecimal face = face(number);
      // On a statement, 1,650.00 Cr is a credit and not crores.
      boolean credit = "cr".equals(number.group("scale")) && face.compareTo(CREDIT_FROM) >= 0;
      BigDecimal scale = credit ? BigDecimal.ONE : scaleOf(number.group("scale"));
      return new Amount(face.multiply(scale), scale, number.end());
    }

    boolean couldBeCents() {
      return value.scale() <= 0 && value.doubleValue() < 100;
    }

    boolean isContinuedBy(Amount next) {
      return scale.compareTo(BigDecimal.ONE) > 0 && next.value.compareTo(scale) < 0;
    }
  }

  /** A length of time in the smallest unit that it converts to exactly. */
  record Period(BigDecimal length, boolean inMonths) {}

  /** A number with its unit, and where they stand in the text. */
  record Placed(
      BigDecimal value,
      boolean percent,
      boolean money,
      @Nullable String unit,
      int start,
      int end) {}

  private final List<Placed> placed = new ArrayList<>();
  private final NavigableSet<BigDecimal> amounts = new TreeSet<>();
  private final NavigableSet<BigDecimal> percents = new TreeSet<>();
  private final Set<Period> periods = new HashSet<>();
  private final NavigableSet<BigDecimal> numerals = new TreeSet<>();

  SpokenNumbers(String text) {
    Amount previous = null;
    Matcher cents = CENTS.matcher(text);
    for (Matcher found = NUMBER.matcher(text); found.find(); ) {
      Amount number = Amount.of(found);
      String gap = previous == null ? "" : text.substring(previous.end(), found.start());
      int start = found.start();
      String unit = found.group("unit");
      boolean percent = found.group("percent") != null;
      if (unit == null
          && !percent
          && number.couldBeCents()
          && (start == 0 || Character.getType(text.charAt(start - 1)) != Character.CURRENCY_SYMBOL)
          && cents.region(number.end(), text.length()).lookingAt()) {
        addCents(number.value(), BEFORE_CENTS.matcher(gap).matches(), start, cents.end());
        previous = null;
        continue;
      }
      if (previous != null && unit != null && RANGE.matcher(gap).matches()) {
        periods.add(period(previous.value(), unit)); // the 6 of "6 to 60 months"
      }
      if (previous != null
          && unit == null
          && !percent
          && gap.equals(" ")
          && previous.isContinuedBy(number)) {
        amounts.remove(previous.value()); // "1 lakh 50 thousand" is one amount
        start = placed.remove(placed.size() - 1).start();
        number = new Amount(previous.value().add(number.value()), number.scale(), number.end());
      }
      add(number.value(), percent, unit);
      placed.add(new Placed(number.value(), percent, false, unit, start, number.end()));
      if (found.group("digits") != null) {
        numerals.add(number.value());
      }
      previous = number;
    }
  }

  /** In "$5 and 24 cents" the parts may be two amounts, so they match as well as their sum. */
  private void addCents(BigDecimal count, boolean followsNumber, int start, int end) {
    BigDecimal value = count.movePointLeft(2);
    amounts.add(value);
    int from = start;
    if (followsNumber) {
      Placed whole = placed.get(placed.size() - 1);
      if (whole.value().scale() <= 0 && !whole.percent() && whole.unit() == null) {
        placed.remove(placed.size() - 1);
        value = value.add(whole.value());
        from = whole.start();
        amounts.add(value);
      }
    }
    numerals.add(value);
    placed.add(new Placed(value, false, true, null, from, end));
  }

  private void add(BigDecimal value, boolean percent, @Nullable String unit) {
    (percent ? percents : amounts).add(value);
    if (unit != null) {
      periods.add(period(value, unit));
    } else if (value.scale() > 0) {
      // A decimal may be a rate without its sign. A bare whole number is too weak a match.
      percents.add(value);
    }
  }

  List<Placed> placed() {
    return placed;
  }

  NavigableSet<BigDecimal> amounts() {
    return amounts;
  }

  NavigableSet<BigDecimal> percents() {
    return percents;
  }

  Set<Period> periods() {
    return periods;
  }

  /** Every number that was written in digits. */
  NavigableSet<BigDecimal> all() {
    return numerals;
  }

  private static BigDecimal face(Matcher number) {
    String digits = number.group("digits");
    if (digits != null) {
      return new BigDecimal(digits.replace(",", number.group("comma") == null ? "" : "."));
    }
    int sum = 0;
    for (String word : number.group("word").split("[- ]", -1)) {
      sum += TENS.contains(word) ? 20 + 10 * TENS.indexOf(word) : ONES.indexOf(word);
    }
    return BigDecimal.valueOf(sum);
  }

  private static BigDecimal scaleOf(@Nullable String word) {
    if (word == null) {
      return BigDecimal.ONE;
    }
    return BigDecimal.valueOf(
        switch (word) {
          case "hundred" -> 100;
          case "thousand", "hazar", "hazaar", "k" -> 1_000;
          case "million" -> 1_000_000;
          case "crore", "crores", "cr" -> 10_000_000;
          default -> 100_000;
        });
  }

  private static Period period(BigDecimal count, String unit) {
    int factor =
        switch (unit) {
          case "week" -> 7;
          case "year", "yr", "saal" -> 12;
          default -> 1;
        };
    return new Period(
        count.multiply(BigDecimal.valueOf(factor)).stripTrailingZeros(),
        !List.of("day", "din", "week").contains(unit));
  }
}
