package dev.parley.world;

import dev.parley.value.Api;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds a table's rows by a field that is not their id. */
@Api
public final class Index<R extends Record> {
  private final Table<R> table;
  private final Function<R, String> field;
  private final Derived<Map<String, List<R>>> groups;

  Index(Table<R> table, Function<R, String> field) {
    this.table = table;
    this.field = field;
    this.groups =
        new Derived<>(
            world ->
                world.all(table).stream()
                    .collect(Collectors.groupingBy(field, Collectors.toUnmodifiableList())));
  }

  Table<R> table() {
    return table;
  }

  boolean holds(R row, String value) {
    return field.apply(row).equals(value);
  }

  List<R> in(World world, String value) {
    return world.derived(groups).getOrDefault(value, List.of());
  }
}
