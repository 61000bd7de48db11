package dev.parley.world;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The immutable base that all conversations share. Safe to read from any thread. */
public final class World implements View {
  private final Map<String, Map<String, Record>> tables;
  private final Map<String, LazyRows<?>> lazy;
  private final Map<Derived<?>, Object> derived = new ConcurrentHashMap<>();

  private final Map<String, List<? extends Record>> listed = new ConcurrentHashMap<>();

  private World(Map<String, Map<String, Record>> tables, Map<String, LazyRows<?>> lazy) {
    this.tables = tables;
    this.lazy = lazy;
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Of the tables that have rows, in alphabetical order. */
  public List<String> tableNames() {
    return Stream.concat(tables.keySet().stream(), lazy.keySet().stream()).sorted().toList();
  }

  /** An overlay with no changes yet. */
  public Overlay overlay() {
    return new Overlay(this, Map.of(), null);
  }

  @Override
  public <R extends Record> Optional<R> find(Table<R> table, String id) {
    return Optional.ofNullable(row(table.name(), id)).map(table.type()::cast);
  }

  @Override
  @SuppressWarnings("unchecked") // Each list was made from its own table.
  public <R extends Record> List<R> all(Table<R> table) {
    return (List<R>)
        listed.computeIfAbsent(
            table.name(), name -> rowsOf(name).stream().map(table.type()::cast).toList());
  }

  @Override
  @SuppressWarnings("unchecked") // Lazy rows were added under their own table.
  public <R extends Record> List<R> where(Index<R> index, String value) {
    LazyRows<R> rows = (LazyRows<R>) lazy.get(index.table().name());
    String field = index.jsonField();
    return rows == null || field == null ? index.in(this, value) : rows.where(field, value);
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
    return row(key.table(), key.id());
  }

  private @Nullable Record row(String table, String id) {
    LazyRows<?> rows = lazy.get(table);
    return rows == null ? tables.getOrDefault(table, Map.of()).get(id) : rows.find(id);
  }

  private Collection<? extends Record> rowsOf(String table) {
    LazyRows<?> rows = lazy.get(table);
    return rows == null ? tables.getOrDefault(table, Map.of()).values() : rows.all();
  }

  /** Collects rows in the order in which they will be listed. */
  public static final class Builder {
    private Map<String, Map<String, Record>> tables = new HashMap<>();
    private Map<String, LazyRows<?>> lazy = new HashMap<>();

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

    /** Gives a table all of its rows, of which there is at least one. */
    public <R extends Record> Builder addLazily(Table<R> table, LazyRows<R> rows) {
      lazy.put(table.name(), rows);
      return this;
    }

    /** Hands the rows over and leaves this builder empty. */
    public World build() {
      World world = new World(tables, lazy);
      tables = new HashMap<>();
      lazy = new HashMap<>();
      return world;
    }
  }
}
