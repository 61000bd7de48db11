package dev.parley.score;

import dev.parley.score.Figure.Kind;
import dev.parley.speech.Phrases;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells deadlines from other periods and dates, and whether one follows from the calendar. */
final class Timelines {
  private static final Phrases LIMIT = Mention.WORDS.phrases("before a time limit");
  private static final Phrases LIMIT_AFTER = Mention.WORDS.phrases("after a time limit");
  private static final Phrases WAIT = Mention.WORDS.phrases("before a wait");
  private static final Phrases PROCESS = Mention.WORDS.phrases("process");
  private static final Phrases ELAPSED = Mention.WORDS.phrases("elapsed");
  private static final Phrases JOURNEY = Mention.WORDS.phrases("journey");
  private static final Phrases DUE = Mention.WORDS.phrases("before a last day");
  private static final Phrases DUE_AFTER = Mention.WORDS.phrases("after a last day");
  private static final Phrases COUNTDOWN = Mention.WORDS.phrases("before a countdown");
  private static final Phrases COUNTDOWN_AFTER = Mention.WORDS.phrases("after a countdown");
  private static final Phrases AT_LEAST = Mention.WORDS.phrases("before a notice");
  private static final Phrases LEFT = Mention.WORDS.phrases("time left");
  private static final Pattern IN_HOURS = Pattern.compile("h(?:ou)?r|ghant|min|\\dh");
  private static final int MOST_WORKING_DAYS = 60;
  private static final int FEW_DATES = 12;

  private Timelines() {}

  static boolean isDeadline(Mention mention) {
    if (mention.figure().kind() == Kind.DATE) {
      return mention.follows(DUE) || mention.precedes(DUE_AFTER);
    }
    if (mention.isNear(ELAPSED, 2, 1)
        || mention.follows(COUNTDOWN)
        || mention.precedes(COUNTDOWN_AFTER)
        || (mention.figure().value() < Figure.DAY
            && mention.isUnder(JOURNEY)
            && !mention.isUnder(PROCESS))) {
      return false;
    }
    return mention.follows(LIMIT)
        || mention.precedes(LIMIT_AFTER)
        || countsWorkingDays(mention.figure())
        || (mention.follows(AT_LEAST) && mention.after().indexOf("before") == 0)
        || (mention.follows(WAIT) && mention.isUnder(PROCESS));
  }

  private static boolean countsWorkingDays(Figure period) {
    return period.text().contains("working") || period.text().contains("business");
  }

  /** A period may be the time until a date that was shown, or between two that were said. */
  static Support ofPeriod(Mention mention, List<Figure> spoken, Shown shown) {
    LocalDate today = shown.today().orElse(null);
    if (mention.isNear(LEFT, 2, 2)
        || shown.periods(mention.message()).stream().anyMatch(one -> isAbout(mention, one))) {
      return Support.POSSIBLE;
    }
    if (today == null || IN_HOURS.matcher(mention.figure().text()).find()) {
      return Support.NONE;
    }
    List<LocalDate> said = dates(spoken, today);
    if (said.stream().anyMatch(from -> said.stream().anyMatch(to -> spans(mention, from, to)))) {
      return Support.POSSIBLE;
    }
    return shown.dates(mention.message(), today.getYear()).stream()
            .anyMatch(date -> spans(mention, today, date))
        ? Support.POSSIBLE
        : Support.NONE;
  }

  private static boolean isAbout(Mention mention, long minutes) {
    long length = mention.figure().value();
    // Nine working days are about two weeks, and 365 days are a year.
    double slack = mention.isRough() ? 0.4 : length >= Figure.MONTH ? 0.02 : 0;
    return Math.abs(minutes - length) <= slack * length;
  }

  private static boolean spans(Mention mention, LocalDate from, LocalDate to) {
    long days = ChronoUnit.DAYS.between(from, to);
    long length = mention.figure().value();
    if (length >= Figure.MONTH
        && Math.abs(days * 360.0 / 365 * Figure.DAY - length) < Figure.MONTH / 2.0
        && days > 45) {
      return true;
    }
    return days > 0
        && (isAbout(mention, days * Figure.DAY)
            || (countsWorkingDays(mention.figure())
                && afterWorkingDays(from, length / Figure.DAY).equals(to)));
  }

  /** A date may lie a known period before or after another. */
  static Support ofDate(Mention mention, List<Figure> spoken, Shown shown) {
    LocalDate today = shown.today().orElse(null);
    if (today == null) {
      return Support.POSSIBLE;
    }
    LocalDate date = mention.figure().date(today.getYear());
    List<LocalDate> said = dates(spoken, today);
    List<Long> periods =
        spoken.stream().filter(one -> one.kind() == Kind.PERIOD).map(Figure::value).toList();
    if (reaches(said, periods, date, 0)) {
      return Support.CLEAR;
    }
    List<LocalDate> given = shown.dates(mention.message(), today.getYear());
    List<Long> known = new ArrayList<>(shown.periods(mention.message()));
    known.addAll(List.of(0L, Figure.MONTH));
    boolean possible =
        reaches(said, known, date, 1)
            || reaches(given, periods, date, 1)
            || (given.size() <= FEW_DATES && reaches(given, known, date, 0));
    return possible ? Support.POSSIBLE : Support.NONE;
  }

  private static List<LocalDate> dates(List<Figure> spoken, LocalDate today) {
    return Stream.concat(
            Stream.of(today),
            spoken.stream()
                .filter(one -> one.kind() == Kind.DATE)
                .map(one -> one.date(today.getYear())))
        .distinct()
        .toList();
  }

  private static boolean reaches(
      List<LocalDate> starts, List<Long> periods, LocalDate date, int slack) {
    return starts.stream()
        .flatMap(start -> periods.stream().flatMap(period -> ends(start, period)))
        .anyMatch(end -> Math.abs(ChronoUnit.DAYS.between(end, date)) <= slack);
  }

  private static Stream<LocalDate> ends(LocalDate start, long minutes) {
    long days = Math.min(minutes / Figure.DAY, 100 * 365);
    return Stream.of(
        start.plusDays(days),
        start.minusDays(days),
        afterWorkingDays(start, days),
        days % 30 == 0 ? start.plusMonths(days / 30) : start.plusDays(days));
  }

  private static LocalDate afterWorkingDays(LocalDate start, long days) {
    LocalDate end = start;
    for (long left = Math.min(days, MOST_WORKING_DAYS); left > 0; ) {
      end = end.plusDays(1);
      left -= end.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) < 0 ? 1 : 0;
    }
    return end;
  }
}
