package dev.parley.score;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds dates in lower-case text: 2026-08-05, 05/08/2026, 5th Aug, August 5, 2026, 05-Aug-26. */
final class SpokenDates {
  private static final String MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec";
  private static final String MONTH =
      "(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
          + "|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])";
  private static final String DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th)?";
  private static final String YEAR = "(?<year>(?:19|20)\\d\\d)(?!\\d)";

  /** Each spelling tests its first characters first, as looking behind everywhere is slow. */
  private static final String NOT_IN_NUMBER = "(?=\\d)(?<![\\p{L}\\d])(?<!\\d[.,])";

  private static final Pattern YEAR_FIRST =
      Pattern.compile(NOT_IN_NUMBER + YEAR + "[-/.](?<month>\\d{1,2})[-/.](?<day>\\d{1,2})(?!\\d)");
  private static final Pattern NUMERIC =
      Pattern.compile(
          NOT_IN_NUMBER
              + "(?<day>\\d{1,2})([-/.])(?<month>\\d{1,2})\\2(?<year>(?:19|20)?\\d\\d)(?!\\d)");
  private static final Pattern DAY_FIRST =
      Pattern.compile(
          NOT_IN_NUMBER
              + DAY
              + "[-/ ]{0,4}(?:of )?"
              + MONTH
              + "(?:(?:[-/]| ')(?=\\d\\d(?!\\d))|\\.?[-/, ]{0,4}(?=(?:19|20)\\d\\d(?!\\d)))?+"
              + "(?<year>(?<=[-/'])\\d\\d(?!\\d)|(?:19|20)\\d\\d(?!\\d))?");
  private static final Pattern MONTH_FIRST =
      Pattern.compile(
          "(?=[adfjmnos][aceopu])(?<![a-z])"
              + MONTH
              + "\\.?[- ]{1,4}(?:the )?"
              + DAY
              + "(?![\\d\\p{L}]|[.,]\\d{1,3}(?!\\d))"
              + "(?:[-, ]{1,4}"
              + YEAR
              + ")?");

  /** A year of 0 stands for one that was not said. */
  private record DateParts(int year, int month, int day) {}

  /** A date, and where it stands in the text. */
  record Placed(int year, int month, int day, int start, int end) {}

  private final List<Placed> placed = new ArrayList<>();
  private final List<DateParts> said = new ArrayList<>();
  private final StringBuilder remainder;

  SpokenDates(String text) {
    remainder = new StringBuilder(text);
    for (Pattern spelling : List.of(YEAR_FIRST, NUMERIC, DAY_FIRST, MONTH_FIRST)) {
      for (Matcher date = spelling.matcher(remainder.toString()); date.find(); ) {
        read(date, spelling.equals(NUMERIC));
      }
    }
  }

  boolean include(LocalDate date) {
    return said.contains(new DateParts(date.getYear(), date.getMonthValue(), date.getDayOfMonth()))
        || said.contains(new DateParts(0, date.getMonthValue(), date.getDayOfMonth()));
  }

  /** The real dates that were said with their year. */
  List<LocalDate> complete() {
    return said.stream()
        .filter(
            date ->
                date.year() > 0 && YearMonth.of(date.year(), date.month()).isValidDay(date.day()))
        .map(date -> LocalDate.of(date.year(), date.month(), date.day()))
        .toList();
  }

  List<Placed> placed() {
    return placed;
  }

  Optional<LocalDate> first() {
    return complete().stream().findFirst();
  }

  /** The text with its dates blanked, so that their parts are not taken for numbers. */
  String remainder() {
    return remainder.toString();
  }

  private void read(Matcher date, boolean eitherOrder) {
    String name = date.group("month");
    int month =
        Character.isDigit(name.charAt(0))
            ? Integer.parseInt(name)
            : MONTHS.indexOf(name.substring(0, 3)) / 4 + 1;
    int day = Integer.parseInt(date.group("day"));
    String digits = date.group("year");
    int year = digits == null ? 0 : Integer.parseInt(digits) + (digits.length() == 2 ? 2000 : 0);
    int first = said.size();
    boolean found = add(year, month, day);
    // 05/08/2026 is August in India and May in the United States.
    found |= eitherOrder && add(year, /* month= */ day, /* day= */ month);
    for (DateParts one : said.subList(first, said.size())) {
      placed.add(new Placed(one.year(), one.month(), one.day(), date.start(), date.end()));
    }
    // In "the other 12 may stay", 12 is still a number.
    if (found && (year > 0 || !name.equals("may"))) {
      for (int i = date.start(); i < date.end(); i++) {
        remainder.setCharAt(i, ';');
      }
    }
  }

  private boolean add(int year, int month, int day) {
    return month >= 1
        && month <= 12
        && day >= 1
        && day <= 31
        && said.add(new DateParts(year, month, day));
  }
}
