package dev.parley.tau2;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Mismatch;
import dev.parley.value.Json;
import dev.parley.world.RowChange;
import dev.parley.world.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Explains how rows differ from the solution's, given changes from its world to the replayed one.
 *
 * <p>Upstream quirk: it compares a hash of the whole database, so list order counts and doubles
 * must agree to the last bit. Equality of our records gives the same answer.
 */
final class Differences {
  private static final int KEPT_DECIMALS = 6;

  private Differences() {}

  static List<Mismatch> mismatches(List<RowChange> changes) {
    List<Mismatch> found = new ArrayList<>();
    for (RowChange change : changes) {
      if (change.before() == null || change.after() == null) {
        found.add(new Mismatch(change.key(), null, text(change.before()), text(change.after())));
      } else {
        compare(change.key(), "", Python.tree(change.before()), Python.tree(change.after()), found);
      }
    }
    return found;
  }

  static boolean onlyRounding(List<RowChange> changes) {
    return changes.stream().allMatch(change -> alike(change, false));
  }

  static boolean onlyOrder(List<RowChange> changes) {
    return changes.stream().allMatch(change -> alike(change, true));
  }

  static boolean sameButForOrder(JsonNode a, JsonNode b) {
    return normal(a, true).equals(normal(b, true));
  }

  private static boolean alike(RowChange change, boolean anyOrder) {
    return change.before() != null
        && change.after() != null
        && normal(Python.tree(change.before()), anyOrder)
            .equals(normal(Python.tree(change.after()), anyOrder));
  }

  private static String normal(JsonNode value, boolean anyOrder) {
    if (value.isObject()) {
      SortedMap<String, String> fields = new TreeMap<>();
      value.forEachEntry((name, field) -> fields.put(name, normal(field, anyOrder)));
      return fields.toString();
    }
    if (value.isArray()) {
      List<String> items = value.valueStream().map(item -> normal(item, anyOrder)).toList();
      return (anyOrder ? Rows.sorted(items) : items).toString();
    }
    return value.isNumber()
        ? String.format(Locale.ROOT, "%." + KEPT_DECIMALS + "f", value.doubleValue() + 0.0)
        : value.toString();
  }

  private static void compare(
      RowKey row, String path, JsonNode expected, JsonNode actual, List<Mismatch> found) {
    if (expected.equals(actual)) {
      return;
    }
    if (expected.isObject() && actual.isObject()) {
      for (String name : Json.names(expected, actual).toList()) {
        String inner = path.isEmpty() ? name : path + "." + name;
        compare(row, inner, expected.path(name), actual.path(name), found);
      }
    } else if (expected.isArray() && actual.isArray() && expected.size() == actual.size()) {
      for (int i = 0; i < expected.size(); i++) {
        compare(row, path + "." + i, expected.get(i), actual.get(i), found);
      }
    } else {
      found.add(new Mismatch(row, path, text(expected), text(actual)));
    }
  }

  private static @Nullable String text(@Nullable Object value) {
    boolean absent =
        value == null
            || (value instanceof JsonNode node && (node.isMissingNode() || node.isNull()));
    return value == null || absent ? null : Json.text(value);
  }
}
