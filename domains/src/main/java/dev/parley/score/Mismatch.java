package dev.parley.score;

import dev.parley.world.RowKey;
import org.jspecify.annotations.Nullable;

/**
 * A place where the end state differs from the solution's. Values are JSON text; null is absent.
 *
 * @param field a dotted path, or null when the whole row is missing or surplus
 */
public record Mismatch(
    RowKey row, @Nullable String field, @Nullable String expected, @Nullable String actual) {

  String describe() {
    if (field != null) {
      return "Row %s, field %s: expected %s, found %s."
          .formatted(row, field, shown(expected), shown(actual));
    }
    return expected == null
        ? "Row " + row + " should not exist: " + actual + "."
        : "Row " + row + " is missing: " + expected + ".";
  }

  private static String shown(@Nullable String value) {
    return value == null ? "nothing" : value;
  }
}
