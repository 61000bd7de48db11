package dev.parley.score;

import dev.parley.score.Figure.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells money, rates and periods from other numbers, by the signs and units beside them. */
final class Figures {
  private static final Pattern SIGN =
      Pattern.compile("(?:[₹$€£]|(?<![a-z])(?:rs\\.?|inr|usd|eur|gbp)) ?-?$");
  private static final Pattern CURRENCY =
      Pattern.compile(" ?(?:rupees?|rupa?ye|dollars?|bucks|euros?|inr|usd|eur|gbp|/-)(?![a-z])");
  private static final Pattern SHORT_UNIT =
      Pattern.compile(
          "[- ]?(?:(?:working|business) )?(hours?|hrs?|h|ghant[eao]n?|minutes?|mins?|dino?n)(?![a-z])");
  private static final Pattern ONE_UNIT =
      Pattern.compile(
          "(?<=within |takes |take )(?:an?|the|the next) (?:(?:working|business) )?(hour|day|week|month)(?![a-z])");
  private static final Pattern RANGE = Pattern.compile(" ?- ?| to | se ");
  private static final double LARGEST = 1e13;

  private Figures() {}

  static List<Figure> in(String text, SpokenDates dates, SpokenNumbers numbers) {
    List<Figure> figures = new ArrayList<>();
    for (SpokenDates.Placed date : dates.placed()) {
      int day = date.month() * 100 + date.day();
      figures.add(new Figure(Kind.DATE, day, date.year(), text, date.start(), date.end()));
    }
    BitSet dated = new BitSet();
    figures.forEach(date -> dated.set(date.start(), date.end()));
    SpokenNumbers.Placed previous = null;
    for (SpokenNumbers.Placed number : numbers.placed()) {
      double value = number.value().doubleValue();
      if (value > LARGEST || dated.get(number.start())) {
        continue;
      }
      Figure figure = of(number, text);
      int last = figures.size() - 1;
      // The 3 of "3 to 5 days" takes the unit of the 5.
      if (previous != null
          && figures.get(last).kind() == Kind.BARE
          && (figure.kind() == Kind.PERIOD || figure.kind() == Kind.PERCENT)
          && previous.value().doubleValue() < value
          && RANGE
              .matcher(text)
              .region(/* start= */ previous.end(), /* end= */ number.start())
              .matches()) {
        long low = Math.round(figure.value() * previous.value().doubleValue() / value);
        figures.set(
            last, new Figure(figure.kind(), low, 0, text, previous.start(), previous.end()));
      }
      figures.add(figure);
      previous = number;
    }
    if (text.contains("within ") || text.contains("take")) {
      for (Matcher one = ONE_UNIT.matcher(text); one.find(); ) {
        figures.add(
            new Figure(Kind.PERIOD, minutes(one.group(1)), 0, text, one.start(), one.end()));
      }
    }
    figures.sort(Comparator.comparingInt(Figure::start));
    return List.copyOf(figures);
  }

  private static Figure of(SpokenNumbers.Placed number, String text) {
    double value = number.value().doubleValue();
    long hundredths = Math.round(value * 100);
    int start = number.start();
    int end = number.end();
    if (number.percent()) {
      return new Figure(Kind.PERCENT, hundredths, 0, text, start, end);
    }
    Matcher sign = SIGN.matcher(text).region(Math.max(0, start - 6), start);
    if (sign.useTransparentBounds(true).find()) {
      return new Figure(Kind.MONEY, hundredths, 0, text, sign.start(), end);
    }
    if (number.money()) {
      return new Figure(Kind.MONEY, hundredths, 0, text, start, end);
    }
    String unit = number.unit();
    Matcher after = CURRENCY.matcher(text).region(end, text.length());
    if (unit == null && after.lookingAt()) {
      return new Figure(Kind.MONEY, hundredths, 0, text, start, after.end());
    }
    boolean timeOfDay = start > 1 && text.charAt(start - 1) == ':';
    if (unit == null && !timeOfDay && after.usePattern(SHORT_UNIT).lookingAt()) {
      unit = after.group(1);
      end = after.end();
    }
    return unit == null
        ? new Figure(Kind.BARE, hundredths, 0, text, start, end)
        : new Figure(Kind.PERIOD, Math.round(value * minutes(unit)), 0, text, start, end);
  }

  /** How long one of a unit is. A month is 30 days, and a year 12 months. */
  static long minutes(String unit) {
    return switch (unit.charAt(0)) {
      case 'h', 'g' -> 60;
      case 'd' -> Figure.DAY;
      case 'w' -> 7 * Figure.DAY;
      case 'm' -> unit.startsWith("min") ? 1 : Figure.MONTH;
      default -> 12 * Figure.MONTH;
    };
  }
}
