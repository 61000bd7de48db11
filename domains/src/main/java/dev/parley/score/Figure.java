package dev.parley.score;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An amount, rate, length of time or date, and where it stands in a text.
 *
 * @param value hundredths of a number or a percentage, the minutes of a period, or a date as MMDD
 * @param year of a date, if it was said; otherwise 0
 * @param source the whole text, in its plain form
 * @param field the name of the JSON field that holds it, or else empty
 */
record Figure(Kind kind, long value, int year, String source, int start, int end, String field) {
  static final long DAY = 24 * 60;
  static final long MONTH = 30 * DAY;

  private static final Pattern FIELD = Pattern.compile("\"([a-z\\d ]{1,40})\" ?: ?[\\[\"]?-?$");

  /** How far before a figure the name of its field may begin. */
  private static final int FIELD_REACH = 48;

  enum Kind {
    MONEY,
    /** With no currency or unit. */
    BARE,
    PERCENT,
    PERIOD,
    DATE
  }

  Figure(Kind kind, long value, int year, String source, int start, int end) {
    this(kind, value, year, source, start, end, fieldBefore(source, start));
  }

  private static String fieldBefore(String source, int start) {
    String before = source.substring(Math.max(0, start - FIELD_REACH), start);
    int closingQuote = before.lastIndexOf('"', before.lastIndexOf(':'));
    int openingQuote = before.lastIndexOf('"', closingQuote - 1);
    if (openingQuote < 0) {
      return "";
    }
    Matcher field = FIELD.matcher(before.substring(openingQuote));
    return field.lookingAt() ? field.group(1) : "";
  }

  String text() {
    return source.substring(start, end).strip();
  }

  boolean isNumber() {
    return kind == Kind.MONEY || kind == Kind.BARE;
  }

  /** Whether the two could answer the same question. */
  boolean isLike(Figure other) {
    return kind == other.kind || (isNumber() && other.isNumber());
  }

  /** A bare 7.1 may be a rate without its sign. */
  boolean isSameAs(Figure other) {
    return value == other.value
        && (isLike(other) || (kind == Kind.BARE && other.kind == Kind.PERCENT && value % 100 != 0));
  }

  /** Whether it is the other amount with its last digits rounded away, and within 1% of it. */
  boolean rounds(Figure exact) {
    long step = 1;
    while (value > 0 && value % (step * 10) == 0) {
      step *= 10;
    }
    long gap = Math.abs(value - exact.value);
    return isNumber()
        && exact.isNumber()
        && step >= 100
        && gap > 0
        && gap < step
        && gap * 100 <= exact.value;
  }

  /** The date, in {@code usualYear} if it has none. */
  LocalDate date(int usualYear) {
    YearMonth month = YearMonth.of(year > 0 ? year : usualYear, (int) value / 100);
    return month.atDay(Math.min((int) value % 100, month.lengthOfMonth()));
  }
}
