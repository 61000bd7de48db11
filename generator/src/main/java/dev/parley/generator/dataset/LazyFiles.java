package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.task.Task;
import dev.parley.value.JsonInput;
import dev.parley.world.Schema;
import dev.parley.world.Table;
import dev.parley.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Finds where each row and task starts, from the way in which {@link DatasetFiles} lays out its
 * lines. A short run touches few of them, and decoding all would take most of its time.
 */
final class LazyFiles {
  private static final byte[] TASK = "  {".getBytes(UTF_8);
  private static final int TASK_TO_ID = "  {\n    \"id\": \"".length();

  private LazyFiles() {}

  static List<Pending> tasks(String source, byte[] json) {
    List<Pending> tasks = new ArrayList<>();
    for (Lines lines = new Lines(json); lines.next(); ) {
      if (lines.startsWith(TASK)) {
        int start = lines.start();
        tasks.add(
            new Pending(
                Lines.untilQuote(json, start + TASK_TO_ID),
                () -> valueAt(source, json, start, Task.class)));
      }
    }
    return List.copyOf(tasks);
  }

  /** A table is a line with its name and then a line for each row, in the order of the schema. */
  static void addTables(String source, byte[] json, Schema schema, World.Builder world) {
    List<Table<?>> tables = schema.tables();
    Lines lines = new Lines(json);
    int at = skipToTable(lines, tables, 0, IntStream.builder());
    while (at < tables.size()) {
      Table<?> table = tables.get(at);
      int brace = lines.start() + heading(table).length - 1;
      IntStream.Builder rows = IntStream.builder();
      at = skipToTable(lines, tables, at + 1, rows);
      add(source, json, table, brace, rows.build().toArray(), world);
    }
  }

  private static <R extends Record> void add(
      String source, byte[] json, Table<R> table, int brace, int[] rows, World.Builder world) {
    if (table.single()) {
      world.add(table, valueAt(source, json, brace, table.type()));
    } else if (rows.length > 0) {
      world.addLazily(table, new LazyTable<>(source, json, table.type(), rows));
    }
  }

  private static byte[] heading(Table<?> table) {
    return ("\"" + table.name() + "\":{").getBytes(UTF_8);
  }

  /**
   * Stops at the heading of a table from {@code first} on and gives its place, or the number of
   * tables at the end. The start of each line before that goes to {@code passed}.
   */
  private static int skipToTable(
      Lines lines, List<Table<?>> tables, int first, IntConsumer passed) {
    List<byte[]> headings = new ArrayList<>();
    for (Table<?> table : tables.subList(first, tables.size())) {
      headings.add(heading(table));
      // Only a single-row table is left out when it is empty.
      if (!table.single()) {
        break;
      }
    }
    while (lines.next()) {
      for (int i = 0; i < headings.size(); i++) {
        if (lines.startsWith(headings.get(i))) {
          return first + i;
        }
      }
      passed.accept(lines.start());
    }
    return tables.size();
  }

  static <T> T valueAt(String source, byte[] json, int start, Class<T> type) {
    try {
      return JsonInput.MAPPER.readValue(json, start, json.length - start, type);
    } catch (IOException e) {
      throw JsonInput.explain(source, e);
    }
  }
}
