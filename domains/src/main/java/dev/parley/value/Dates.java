package dev.parley.value;

import java.time.LocalDate;
import java.time.Month;
import java.util.Locale;

/** Dates in English, without the JDK's locale data, which changes between releases. */
public final class Dates {
  private Dates() {}

  /** Such as 5 August 2026. */
  public static String written(LocalDate date) {
    return date.getDayOfMonth() + " " + monthName(date.getMonth()) + " " + date.getYear();
  }

  public static String monthName(Month month) {
    return month.name().charAt(0) + month.name().substring(1).toLowerCase(Locale.ROOT);
  }
}
