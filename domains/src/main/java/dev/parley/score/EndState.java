package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Canonical;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import dev.parley.world.RowChange;
import dev.parley.world.RowKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares two outcomes of one starting world, looking only at the rows in which they differ. */
final class EndState {
  private EndState() {}

  static List<Mismatch> compare(Overlay expected, Overlay actual) {
    List<Mismatch> mismatches = new ArrayList<>();
    actual.changesSince(expected).stream()
        .sorted(Comparator.comparing(RowChange::key))
        .forEach(row -> compare(row.key(), row.before(), row.after(), mismatches));
    return mismatches;
  }

  private static void compare(
      RowKey row, @Nullable Record expected, @Nullable Record actual, List<Mismatch> found) {
    if (expected == null || actual == null) {
      found.add(new Mismatch(row, null, written(expected), written(actual)));
    } else {
      compare(row, "", Canonical.tree(expected), Canonical.tree(actual), found);
    }
  }

  private static void compare(
      RowKey row, String path, JsonNode expected, JsonNode actual, List<Mismatch> found) {
    if (expected.isObject() && actual.isObject()) {
      Set<String> fields = new LinkedHashSet<>();
      expected.fieldNames().forEachRemaining(fields::add);
      actual.fieldNames().forEachRemaining(fields::add);
      for (String field : fields) {
        String inner = path.isEmpty() ? field : path + "." + field;
        compare(row, inner, expected.path(field), actual.path(field), found);
      }
    } else if (!Json.same(expected, actual)) {
      found.add(new Mismatch(row, path, shown(expected), shown(actual)));
    }
  }

  private static @Nullable String written(@Nullable Record row) {
    return row == null ? null : Canonical.text(row);
  }

  private static @Nullable String shown(JsonNode value) {
    return value.isMissingNode() ? null : value.toString();
  }
}
