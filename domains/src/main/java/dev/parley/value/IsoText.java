package dev.parley.value;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates and times as we write them without Java's general parser, which is many times slower.
 * Any other text goes to that parser, which takes it or has the words to refuse it.
 */
public final class IsoText {
  private IsoText() {}

  /** As {@link LocalDate#parse}. */
  public static LocalDate date(String text) {
    LocalDate date = usualDate(text);
    return date == null ? LocalDate.parse(text) : date;
  }

  /** As {@link LocalTime#parse}. */
  public static LocalTime time(String text) {
    return hasShape(text, "00:00") && part(text, 0, 2) < 24 && part(text, 3, 5) < 60
        ? LocalTime.of(part(text, 0, 2), part(text, 3, 5))
        : LocalTime.parse(text);
  }

  static @Nullable LocalDate usualDate(String text) {
    try {
      return hasShape(text, "0000-00-00") ? dayOf(text) : null;
    } catch (DateTimeException noSuchDay) {
      return null;
    }
  }

  static @Nullable Instant usualInstant(String text) {
    try {
      return hasShape(text, "0000-00-00T00:00:00.000Z")
          ? LocalDateTime.of(
                  dayOf(text),
                  LocalTime.of(
                      part(text, 11, 13),
                      part(text, 14, 16),
                      part(text, 17, 19),
                      part(text, 20, 23) * 1_000_000))
              .toInstant(ZoneOffset.UTC)
          : null;
    } catch (DateTimeException noSuchTime) {
      return null;
    }
  }

  private static LocalDate dayOf(String text) {
    return LocalDate.of(part(text, 0, 4), part(text, 5, 7), part(text, 8, 10));
  }

  private static boolean hasShape(String text, String shape) {
    boolean fits = text.length() == shape.length();
    for (int at = 0; fits && at < shape.length(); at++) {
      char found = text.charAt(at);
      fits = shape.charAt(at) == '0' ? found >= '0' && found <= '9' : found == shape.charAt(at);
    }
    return fits;
  }

  private static int part(String text, int from, int to) {
    int number = 0;
    for (int at = from; at < to; at++) {
      number = number * 10 + text.charAt(at) - '0';
    }
    return number;
  }
}
