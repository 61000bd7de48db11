package dev.parley.tau2;

import dev.parley.tool.ToolError;
import dev.parley.world.Table;
import dev.parley.world.View;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Small operations on the immutable lists and maps inside rows. */
public final class Rows {
  private Rows() {}

  /** A fixed copy in the same order. A null value is how a patch removes an entry. */
  public static <K, V> Map<K, V> ordered(Map<K, V> map) {
    Map<K, V> copy = new LinkedHashMap<>(map);
    copy.values().removeIf(Objects::isNull);
    return Collections.unmodifiableMap(copy);
  }

  public static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) {
    Map<K, V> copy = new LinkedHashMap<>(map);
    copy.put(key, value);
    return Collections.unmodifiableMap(copy);
  }

  public static <T> List<T> plus(List<T> list, T item) {
    return joined(list, List.of(item));
  }

  public static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  public static List<String> sorted(List<String> list) {
    return list.stream().sorted().toList();
  }

  /** The row that a caller named, or a tool error with this message. */
  public static <R extends Record> R named(View db, Table<R> table, String id, String otherwise) {
    return db.find(table, id).orElseThrow(() -> new ToolError(otherwise));
  }

  /** Refuses the call with this message unless the condition holds. */
  public static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new ToolError(otherwise);
    }
  }
}
