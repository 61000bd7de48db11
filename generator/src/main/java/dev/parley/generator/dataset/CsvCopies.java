package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Json;
import dev.parley.world.Schema;
import dev.parley.world.Table;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** The tables as spreadsheets, for people to read. Nested fields become dotted columns. */
final class CsvCopies {
  private static final CSVFormat FORMAT = CSVFormat.RFC4180;
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private record Line(String text, int cells) {}

  private CsvCopies() {}

  static NavigableMap<String, byte[]> of(Schema schema, World world) {
    NavigableMap<String, byte[]> files = new TreeMap<>();
    for (Table<?> table : schema.tables()) {
      List<? extends Record> rows = world.all(table);
      if (!table.single() && !rows.isEmpty()) {
        files.put("csv/" + table.name() + ".csv", written(rows).getBytes(UTF_8));
      }
    }
    return files;
  }

  private static String written(List<? extends Record> rows) {
    // Each row is written under the columns known by then, so a large table is never held
    // flattened.
    Map<String, Integer> columns = new LinkedHashMap<>();
    List<Line> lines = new ArrayList<>();
    for (Record row : rows) {
      List<@Nullable String> cells = cellsOf(row, columns);
      lines.add(new Line(FORMAT.format(cells.toArray()), cells.size()));
    }
    StringBuilder text = new StringBuilder(FORMAT.format(columns.keySet().toArray())).append('\n');
    lines.forEach(
        line ->
            text.append(line.text())
                .append(",".repeat(columns.size() - line.cells()))
                .append('\n'));
    return text.toString();
  }

  /** One for each of the columns, to which any that are new in this row are added. */
  private static List<@Nullable String> cellsOf(Record row, Map<String, Integer> columns) {
    List<@Nullable String> cells = new ArrayList<>(Collections.nCopies(columns.size(), null));
    flatten(
        "",
        Json.tree(row),
        (column, cell) -> {
          int place = columns.computeIfAbsent(column, added -> columns.size());
          if (place < cells.size()) {
            cells.set(place, cell);
          } else {
            cells.add(cell);
          }
        });
    return cells;
  }

  private static void flatten(String column, JsonNode value, BiConsumer<String, String> cells) {
    // An object whose keys are ids would add columns without end, so it stays JSON.
    if (value.isObject()
        && (column.isEmpty() || value.propertyStream().allMatch(CsvCopies::isField))) {
      value.forEachEntry(
          (name, inner) -> flatten(column.isEmpty() ? name : column + "." + name, inner, cells));
    } else if (value.isArray() && value.valueStream().allMatch(JsonNode::isValueNode)) {
      cells.accept(
          column,
          asText(value.valueStream().map(JsonNode::asText).collect(Collectors.joining("; "))));
    } else {
      cells.accept(column, value.isTextual() ? asText(value.textValue()) : asJson(value));
    }
  }

  private static String asJson(JsonNode value) {
    return value.isBigDecimal() || value.isIntegralNumber() || value.isBoolean()
        ? value.asText()
        : Json.text(value);
  }

  private static boolean isField(Map.Entry<String, JsonNode> entry) {
    return entry.getKey().chars().filter(Character::isDigit).count() <= 1;
  }

  private static String asText(String cell) {
    return !cell.isEmpty() && FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0 ? "'" + cell : cell;
  }
}
