package dev.parley.world;

import dev.parley.value.Api;
import java.util.function.Function;

/**
 * Names a set of immutable rows of one type.
 *
 * @param key gives a row's id, which is unique in the table
 * @param single whether the table is one row, such as the policy or the session
 */
@Api
public record Table<R extends Record>(
    String name, Class<R> type, Function<R, String> key, boolean single) {
  static final String ONLY_KEY = "";

  public static <R extends Record> Table<R> of(
      String name, Class<R> type, Function<R, String> key) {
    return new Table<>(name, type, key, false);
  }

  public static <R extends Record> Table<R> single(String name, Class<R> type) {
    return new Table<>(name, type, row -> ONLY_KEY, true);
  }

  public String keyOf(R row) {
    return key.apply(row);
  }

  /** Declares a look-up by another field. Keep it in a constant: it is built once for each base. */
  public Index<R> indexedBy(Function<R, String> field) {
    return new Index<>(this, field);
  }

  /**
   * The same. The name is ignored.
   *
   * @deprecated Use {@link #indexedBy(Function)}.
   */
  @Deprecated
  public Index<R> indexedBy(String jsonField, Function<R, String> field) {
    return new Index<>(this, field);
  }
}
