package dev.parley.generator.people;

import dev.parley.value.Dates;
import java.time.LocalDate;
import java.util.List;

/** Values as Americans write them. */
public final class Phrases {
  private Phrases() {}

  /** Such as August 5, 2026. */
  public static String date(LocalDate date) {
    return Dates.monthName(date.getMonth()) + " " + date.getDayOfMonth() + ", " + date.getYear();
  }

  /** Such as "a, b and c". */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
