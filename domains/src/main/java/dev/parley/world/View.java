package dev.parley.world;

import dev.parley.value.Api;
import java.util.List;
import java.util.Optional;

/** Read access to a business's data. Lists keep stored order, with new rows last. */
@Api
public interface View {
  <R extends Record> Optional<R> find(Table<R> table, String id);

  <R extends Record> List<R> all(Table<R> table);

  <R extends Record> List<R> where(Index<R> index, String value);

  /** Computed from the base alone, so use it only for tables that no tool changes. */
  <T> T derived(Derived<T> derived);

  /** The row with an id that is known to exist. */
  default <R extends Record> R get(Table<R> table, String id) {
    return find(table, id).orElseThrow(() -> new MissingRowException(new RowKey(table.name(), id)));
  }

  /** The row of a {@linkplain Table#single single-row} table. */
  default <R extends Record> R get(Table<R> table) {
    return get(table, Table.ONLY_KEY);
  }
}
