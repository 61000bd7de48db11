package dev.parley.world;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A business's tables. In JSON each is an object from id to row under the table's name, or the row
 * itself for a single-row table.
 */
@Api
public record Schema(List<Table<?>> tables) {
  public static Schema of(Table<?>... tables) {
    return new Schema(List.of(tables));
  }

  public Table<?> table(String source, String name) {
    for (Table<?> table : tables) {
      if (table.name().equals(name)) {
        return table;
      }
    }
    String known = tables.stream().map(Table::name).collect(Collectors.joining(", "));
    throw new BadInputException(
        source + ": there is no table \"" + name + "\". The tables are " + known + ".");
  }

  /**
   * Deep-merges a task's initial data into the world. A null row is deleted.
   *
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  public Overlay patched(String source, Overlay world, JsonNode patch) {
    Transaction db = world.begin();
    for (Map.Entry<String, JsonNode> entry : patch.properties()) {
      Table<?> table = table(source, entry.getKey());
      if (table.single()) {
        merge(source, db, table, Table.ONLY_KEY, entry.getValue());
      } else if (entry.getValue().isObject()) {
        entry.getValue().forEachEntry((id, row) -> merge(source, db, table, id, row));
      } else {
        throw new BadInputException(source + ", at " + table.name() + ": expected rows by id.");
      }
    }
    return db.commit();
  }

  /**
   * The initial data that {@link #patched} turns back into these changes.
   *
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  public ObjectNode patchOf(List<RowChange> changes) {
    ObjectNode patch = Json.object();
    for (RowChange change : changes) {
      JsonNode row = NullNode.getInstance();
      if (change.after() != null) {
        row = Json.tree(change.after());
        if (change.before() != null) {
          row = Json.patch(Json.tree(change.before()), row);
        }
      }
      RowKey key = change.key();
      if (table("a scenario", key.table()).single()) {
        patch.set(key.table(), row);
      } else {
        patch.withObjectProperty(key.table()).set(key.id(), row);
      }
    }
    return patch;
  }

  private static <R extends Record> void merge(
      String source, Transaction db, Table<R> table, String id, JsonNode patch) {
    if (patch.isNull()) {
      db.delete(table, id);
      return;
    }
    String place = source + ", row " + new RowKey(table.name(), id);
    JsonNode json = db.find(table, id).map(row -> Json.merged(Json.tree(row), patch)).orElse(patch);
    R row = JsonInput.convert(place, json, table.type());
    if (!table.keyOf(row).equals(id)) {
      throw new BadInputException(place + ": the row's own id is " + table.keyOf(row) + ".");
    }
    db.put(table, row);
  }
}
