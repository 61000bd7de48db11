package dev.parley.engine.view;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Mismatch;
import dev.parley.world.RowKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row that ended differently from the solution's, field by field. */
record RowDiff(String key, Kind kind, List<Field> fields) {
  enum Kind {
    CHANGED,
    MISSING,
    SURPLUS,
    /** It is missing, and another was made in its place. */
    REPLACED
  }

  /** Values are JSON text; null is absent. */
  record Field(String path, @Nullable String expected, @Nullable String actual) {}

  static List<RowDiff> of(List<Mismatch> mismatches) {
    Map<RowKey, RowDiff> rows = new LinkedHashMap<>();
    for (Mismatch one : mismatches) {
      rows.computeIfAbsent(
              one.row(), key -> new RowDiff(key.toString(), kind(one), new ArrayList<>()))
          .fields
          .addAll(fields(one));
    }
    pairNewRows(mismatches, rows);
    return List.copyOf(rows.values());
  }

  RowDiff worded(UnaryOperator<String> wording) {
    return new RowDiff(
        key,
        kind,
        fields.stream()
            .map(
                field ->
                    new Field(
                        field.path,
                        field.expected == null ? null : wording.apply(field.expected),
                        field.actual == null ? null : wording.apply(field.actual)))
            .toList());
  }

  /** The values in which two calls' arguments differ. */
  static List<Field> between(JsonNode expected, JsonNode actual) {
    return differing(leaves("", expected.toString()), leaves("", actual.toString())).stream()
        .filter(field -> !field.path.isEmpty())
        .toList();
  }

  /**
   * A new row's id follows from its content, so one wrong value leaves a row missing and another
   * surplus. Each missing row is set against the surplus row of its table that is most like it.
   */
  private static void pairNewRows(List<Mismatch> mismatches, Map<RowKey, RowDiff> rows) {
    List<Mismatch> surplus =
        new ArrayList<>(mismatches.stream().filter(one -> kind(one) == Kind.SURPLUS).toList());
    for (Mismatch due : mismatches.stream().filter(one -> kind(one) == Kind.MISSING).toList()) {
      Function<Mismatch, List<Field>> against =
          made -> fields(new Mismatch(due.row(), null, due.expected(), made.actual()));
      surplus.stream()
          .filter(made -> made.row().table().equals(due.row().table()))
          .min(Comparator.comparingInt(made -> against.apply(made).size()))
          .ifPresent(
              made -> {
                surplus.remove(made);
                rows.remove(made.row());
                rows.put(
                    due.row(),
                    new RowDiff(due.row().toString(), Kind.REPLACED, against.apply(made)));
              });
    }
  }

  private static Kind kind(Mismatch mismatch) {
    if (mismatch.field() != null) {
      return Kind.CHANGED;
    }
    return mismatch.expected() == null ? Kind.SURPLUS : Kind.MISSING;
  }

  /** Opens up rows and lists, so that only the values which differ are shown. */
  private static List<Field> fields(Mismatch mismatch) {
    String path = requireNonNullElse(mismatch.field(), "");
    List<Field> fields =
        differing(leaves(path, mismatch.expected()), leaves(path, mismatch.actual()));
    return fields.isEmpty()
        ? List.of(new Field(path, mismatch.expected(), mismatch.actual()))
        : fields;
  }

  private static List<Field> differing(Map<String, String> expected, Map<String, String> actual) {
    return Stream.concat(expected.keySet().stream(), actual.keySet().stream())
        .distinct()
        .map(leaf -> new Field(leaf, expected.get(leaf), actual.get(leaf)))
        .filter(field -> !Objects.equals(field.expected, field.actual))
        .toList();
  }

  private static Map<String, String> leaves(String path, @Nullable String json) {
    Map<String, String> leaves = new LinkedHashMap<>();
    if (json != null) {
      DisplayText.structure(json)
          .ifPresentOrElse(value -> collect(path, value, leaves), () -> leaves.put(path, json));
    }
    return leaves;
  }

  private static void collect(String path, JsonNode value, Map<String, String> leaves) {
    if (value.isEmpty()) {
      leaves.put(path, value.toString());
    } else if (value.isArray()) {
      for (int index = 0; index < value.size(); index++) {
        collect(path + "[" + index + "]", value.get(index), leaves);
      }
    } else {
      value.forEachEntry(
          (name, inner) -> collect(path.isEmpty() ? name : path + "." + name, inner, leaves));
    }
  }
}
