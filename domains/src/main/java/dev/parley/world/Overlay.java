package dev.parley.world;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The world as one conversation sees it: the base and the few rows that differ from it. Immutable,
 * so keeping a reference is enough to fork or roll back.
 */
public final class Overlay implements View {
  private final World base;

  /** In the order first written. An empty value is a deleted row. */
  private final Map<RowKey, Optional<Record>> written;

  private final @Nullable ReadSet reads;

  Overlay(World base, Map<RowKey, Optional<Record>> written, @Nullable ReadSet reads) {
    this.base = base;
    this.written = written;
    this.reads = reads;
  }

  public Transaction begin() {
    return new Transaction(this);
  }

  @Override
  public <R extends Record> Optional<R> find(Table<R> table, String id) {
    RowKey key = new RowKey(table.name(), id);
    if (reads != null) {
      reads.note(world -> world.row(key));
    }
    return row(key).map(table.type()::cast);
  }

  @Override
  public <R extends Record> List<R> all(Table<R> table) {
    if (reads != null) {
      reads.note(world -> world.all(table));
    }
    return patched(table, base.all(table), row -> true);
  }

  @Override
  public <R extends Record> List<R> where(Index<R> index, String value) {
    if (reads != null) {
      reads.note(world -> world.where(index, value));
    }
    return patched(index.table(), base.where(index, value), row -> index.holds(row, value));
  }

  @Override
  public <T> T derived(Derived<T> derived) {
    return base.derived(derived);
  }

  /** The business's changes: {@link #differencesFrom} less the {@link Scratch} rows. */
  public List<RowChange> changesSince(Overlay earlier) {
    return differencesFrom(earlier).stream()
        .filter(row -> !(row.before() instanceof Scratch || row.after() instanceof Scratch))
        .toList();
  }

  /** The rows that differ from an earlier overlay on the same base, in the order first written. */
  public List<RowChange> differencesFrom(Overlay earlier) {
    if (reads != null) {
      // This reads every row, so the result holds for this world only.
      reads.note(world -> world);
    }
    Set<RowKey> keys = new LinkedHashSet<>(written.keySet());
    keys.addAll(earlier.written.keySet());
    return keys.stream()
        .map(key -> new RowChange(key, earlier.row(key).orElse(null), row(key).orElse(null)))
        .filter(change -> !Objects.equals(change.before(), change.after()))
        .toList();
  }

  /** This world with each of these rows as it is after its change. */
  public Overlay with(List<RowChange> changes) {
    Overlay world = this;
    for (RowChange change : changes) {
      world = world.with(change.key(), Optional.ofNullable(change.after()));
    }
    return world;
  }

  Overlay with(RowKey key, Optional<Record> row) {
    if (reads != null) {
      // Whether a write changes anything depends on what was there.
      reads.note(world -> world.row(key));
    }
    Map<RowKey, Optional<Record>> next = new LinkedHashMap<>(written);
    next.put(key, row);
    return new Overlay(base, next, reads);
  }

  Overlay watchedBy(@Nullable ReadSet watcher) {
    return new Overlay(base, written, watcher);
  }

  @SuppressWarnings(
      "NullableOptional") // Null is a row that was not written, and empty a deleted one.
  private Optional<Record> row(RowKey key) {
    Optional<Record> own = written.get(key);
    return own == null ? Optional.ofNullable(base.row(key)) : own;
  }

  private <R extends Record> List<R> patched(Table<R> table, List<R> stored, Predicate<R> wanted) {
    Map<String, Optional<R>> changed = new LinkedHashMap<>();
    written.forEach(
        (key, row) -> {
          if (key.table().equals(table.name())) {
            changed.put(key.id(), row.map(table.type()::cast).filter(wanted));
          }
        });
    if (changed.isEmpty()) {
      return stored;
    }
    List<R> rows = new ArrayList<>(stored.size() + changed.size());
    for (R row : stored) {
      String id = table.keyOf(row);
      changed.getOrDefault(id, Optional.of(row)).ifPresent(rows::add);
      changed.remove(id);
    }
    changed.values().forEach(row -> row.ifPresent(rows::add));
    return List.copyOf(rows);
  }
}
