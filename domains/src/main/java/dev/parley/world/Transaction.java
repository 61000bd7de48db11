package dev.parley.world;

import dev.parley.value.Api;
import java.util.List;
import java.util.Optional;

/** The writes of one tool call. They reach the conversation only if {@link #commit} is called. */
@Api
public final class Transaction implements View {
  private Overlay state;

  Transaction(Overlay state) {
    this.state = state;
  }

  /** Adds the row, or replaces the one with its id, and returns it. */
  public <R extends Record> R put(Table<R> table, R row) {
    state = state.with(new RowKey(table.name(), table.keyOf(row)), Optional.of(row));
    return row;
  }

  public void delete(Table<?> table, String id) {
    state = state.with(new RowKey(table.name(), id), Optional.empty());
  }

  /**
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  public Overlay commit() {
    return state;
  }

  @Override
  public <R extends Record> Optional<R> find(Table<R> table, String id) {
    return state.find(table, id);
  }

  @Override
  public <R extends Record> List<R> all(Table<R> table) {
    return state.all(table);
  }

  @Override
  public <R extends Record> List<R> where(Index<R> index, String value) {
    return state.where(index, value);
  }

  @Override
  public <T> T derived(Derived<T> derived) {
    return state.derived(derived);
  }
}
