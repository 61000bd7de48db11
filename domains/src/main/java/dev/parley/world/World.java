package dev.parley.world;

import dev.parley.value.Api;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The immutable base that all conversations share. Safe to read from any thread. */
@Api
public final class World implements View {
  private final Map<String, Map<String, Record>> tables;
  private final Map<Derived<?>, Object> derived = new ConcurrentHashMap<>();

  private final Map<String, List<? extends Record>> listed = new ConcurrentHashMap<>();

  private World(Map<String, Map<String, Record>> tables) {
    this.tables = tables;
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Of the tables that have rows, in alphabetical order. */
  public List<String> tableNames() {
    return tables.keySet().stream().sorted().toList();
  }

  /**
   * An overlay with no changes yet.
   *
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  public Overlay overlay() {
    return new Overlay(this, Map.of(), null);
  }

  @Override
  public <R extends Record> Optional<R> find(Table<R> table, String id) {
    return Optional.ofNullable(rowsOf(table.name()).get(id)).map(table.type()::cast);
  }

  @Override
  @SuppressWarnings("unchecked") // Each list was made from its own table.
  public <R extends Record> List<R> all(Table<R> table) {
    return (List<R>)
        listed.computeIfAbsent(
            table.name(), name -> rowsOf(name).values().stream().map(table.type()::cast).toList());
  }

  @Override
  public <R extends Record> List<R> where(Index<R> index, String value) {
    return index.in(this, value);
  }

  @Override
  @SuppressWarnings("unchecked") // Each value was computed by its own key.
  public <T> T derived(Derived<T> key) {
    // Not computeIfAbsent: one derived value may ask for another.
    Object known = derived.get(key);
    if (known == null) {
      known = key.computeFrom(this);
      derived.putIfAbsent(key, known);
    }
    return (T) known;
  }

  @Nullable Record row(RowKey key) {
    return rowsOf(key.table()).get(key.id());
  }

  private Map<String, Record> rowsOf(String table) {
    return tables.getOrDefault(table, Map.of());
  }

  /** Collects rows in the order in which they will be listed. */
  public static final class Builder {
    private Map<String, Map<String, Record>> tables = new HashMap<>();

    private Builder() {}

    /**
     * Adds a row.
     *
     * @throws IllegalArgumentException if the table already has a row with its id
     */
    public <R extends Record> Builder add(Table<R> table, R row) {
      String id = table.keyOf(row);
      if (tables.computeIfAbsent(table.name(), name -> new LinkedHashMap<>()).putIfAbsent(id, row)
          != null) {
        throw new IllegalArgumentException("there are two rows " + new RowKey(table.name(), id));
      }
      return this;
    }

    public <R extends Record> Builder addAll(Table<R> table, List<R> rows) {
      rows.forEach(row -> add(table, row));
      return this;
    }

    /**
     * Adds all the rows at once.
     *
     * @deprecated Use {@link #addAll}.
     */
    @Deprecated
    public <R extends Record> Builder addLazily(Table<R> table, LazyRows<R> rows) {
      rows.all().forEach(row -> add(table, row));
      return this;
    }

    /** Hands the rows over and leaves this builder empty. */
    public World build() {
      World world = new World(tables);
      tables = new HashMap<>();
      return world;
    }
  }
}
