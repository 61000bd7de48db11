package dev.parley.engine.benchmark.folder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Mismatch;
import dev.parley.task.Match;
import dev.parley.task.Task;
import dev.parley.value.Json;
import dev.parley.world.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the state that a back end reported with what a task asks for. */
final class ExpectedState {
  private static final int MOST_LISTED = 20;

  private ExpectedState() {}

  /**
   * Every value of the task's {@code end_state} must hold. Without one, a task whose solution
   * changes nothing must leave the state as it was.
   */
  static List<Mismatch> mismatches(Task task, boolean writes, ObjectNode start, ObjectNode end) {
    List<Mismatch> found = new ArrayList<>();
    ObjectNode listed = task.criteria().endState();
    if (listed != null) {
      compare(List.of(), listed, end, false, found);
    } else if (!writes) {
      compare(List.of(), start, end, true, found);
    }
    return found.stream().limit(MOST_LISTED).toList();
  }

  private static void compare(
      List<String> path, JsonNode expected, JsonNode actual, boolean whole, List<Mismatch> found) {
    if (expected.isObject() && actual.isObject()) {
      for (String field : (whole ? Json.names(expected, actual) : Json.names(expected)).toList()) {
        List<String> inner = Stream.concat(path.stream(), Stream.of(field)).toList();
        compare(inner, expected.path(field), actual.path(field), whole, found);
      }
    } else if (whole ? !Json.same(expected, actual) : !Match.EXACT.holds(expected, actual)) {
      found.add(mismatch(path, shown(expected), shown(actual)));
    }
  }

  /** The first two names of a path are taken as a table and a row's id. */
  private static Mismatch mismatch(
      List<String> path, @Nullable String expected, @Nullable String actual) {
    boolean row = path.size() <= 2 && (expected == null || actual == null);
    int names = row ? path.size() : Math.min(2, path.size() - 1);
    return new Mismatch(
        new RowKey(names > 0 ? path.get(0) : "state", names > 1 ? path.get(1) : ""),
        row ? null : String.join(".", path.subList(names, path.size())),
        expected,
        actual);
  }

  private static @Nullable String shown(JsonNode value) {
    return value.isMissingNode() || value.isNull() ? null : value.toString();
  }
}
