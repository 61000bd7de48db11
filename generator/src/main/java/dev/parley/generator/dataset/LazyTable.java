package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.world.LazyRows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One table's lines in {@code db.json}, each of the form {@code "id":{...}}. */
final class LazyTable<R extends Record> implements LazyRows<R> {
  /** Stands for the id that a line starts with. No field has this name. */
  private static final String ID = "";

  private final String source;
  private final byte[] json;
  private final Class<R> type;
  private final int[] starts;
  private final AtomicReferenceArray<@Nullable R> decoded;

  /** For each field that was asked about, the numbers of the rows that have each value. */
  private final Map<String, Map<String, List<Integer>>> byField = new ConcurrentHashMap<>();

  LazyTable(String source, byte[] json, Class<R> type, int[] starts) {
    this.source = source;
    this.json = json;
    this.type = type;
    this.starts = starts;
    this.decoded = new AtomicReferenceArray<>(starts.length);
  }

  @Override
  public @Nullable R find(String id) {
    List<Integer> numbers = rowsBy(ID).get(id);
    return numbers == null ? null : row(numbers.get(0));
  }

  @Override
  public List<R> all() {
    return IntStream.range(0, starts.length).mapToObj(this::row).toList();
  }

  @Override
  public List<R> where(String field, String value) {
    return rowsBy(field).getOrDefault(value, List.of()).stream().map(this::row).toList();
  }

  private R row(int number) {
    R row = decoded.get(number);
    if (row == null) {
      int brace = Lines.indexOf(json, '"', starts[number] + 1) + "\":".length();
      row = LazyFiles.valueAt(source, json, brace, type);
      decoded.set(number, row);
    }
    return row;
  }

  private Map<String, List<Integer>> rowsBy(String field) {
    Map<String, List<Integer>> known = byField.get(field);
    return known == null ? byField.computeIfAbsent(field, this::grouped) : known;
  }

  private Map<String, List<Integer>> grouped(String field) {
    byte[] label = ("\"" + field + "\":\"").getBytes(UTF_8);
    IntUnaryOperator toValue = field.equals(ID) ? line -> line + 1 : line -> after(label, line);
    Map<String, List<Integer>> groups = new HashMap<>();
    for (int number = 0; number < starts.length; number++) {
      String value = Lines.untilQuote(json, toValue.applyAsInt(starts[number]));
      groups.computeIfAbsent(value, unused -> new ArrayList<>(1)).add(number);
    }
    return groups;
  }

  private int after(byte[] label, int line) {
    for (int at = line; json[at] != '\n'; at++) {
      if (json[at] == '"' && json[at + 1] == label[1] && Lines.holdsAt(json, at, label)) {
        return at + label.length;
      }
    }
    throw new IllegalStateException(
        "A row of " + type.getSimpleName() + " lacks " + new String(label, UTF_8));
  }
}
