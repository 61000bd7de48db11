package dev.parley.domains.telecom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Python;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.world.Overlay;
import dev.parley.world.Schema;
import dev.parley.world.Table;
import dev.parley.world.Transaction;
import dev.parley.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the carrier's and the phone's data, from their files or from a task, into rows. */
final class TelecomData {
  /** What a row has for each key that it leaves out, besides false, null and empty lists. */
  private static final JsonNode DEFAULTS =
      JsonInput.read(
          "the defaults",
          """
          {"customers": {"account_status": "Pending Verification", "created_at": "2025-01-01",
                         "goodwill_credit_used_this_year": 0},
           "lines": {"status": "Pending Activation", "data_used_gb": 0, "data_refueling_gb": 0},
           "bills": {"status": "Draft"},
           "device": {"sim_card_status": "active", "network_signal_strength": "good",
                      "network_technology_connected": "5G", "network_connection_status": "connected",
                      "battery_level": 80, "data_enabled": true,
                      "network_mode_preference": "4g_5g_preferred", "active_apn_settings": %s,
                      "wifi_signal_strength": "none",
                      "app_statuses": {
                        "messaging": {"app_name": "messaging",
                                      "permissions": {"sms": true, "storage": true, "phone": true}},
                        "browser": {"app_name": "browser",
                                    "permissions": {"storage": true, "network": true}}}},
           "surroundings": {"line_active": true, "signal_strength":
                            {"2G": "poor", "3G": "fair", "4G": "good", "5G": "excellent"}}}
          """
              .formatted(Json.text(Apn.DEFAULT)),
          JsonNode.class);

  /** A map that a file gives stands in place of the default one. */
  private static final List<String> MAPS = List.of("app_statuses", "signal_strength");

  private static final Schema CARRIER =
      Schema.of(Plan.TABLE, Customer.TABLE, Line.TABLE, Bill.TABLE, Handset.TABLE);
  private static final Schema PHONE = Schema.of(Device.TABLE, Surroundings.TABLE);

  private TelecomData() {}

  static World world(DataFiles files, String carrierPath, String phonePath) {
    World.Builder world = World.builder();
    String carrier = files.placeOf(carrierPath);
    files
        .toml(carrierPath)
        .forEachEntry((name, list) -> addAll(world, carrier, CARRIER.table(carrier, name), list));
    String source = files.placeOf(phonePath);
    JsonNode phone = files.toml(phonePath);
    phone.forEachEntry((name, row) -> PHONE.table(source, name));
    return world
        .add(Device.TABLE, single(source, Device.TABLE, phone))
        .add(Surroundings.TABLE, single(source, Surroundings.TABLE, phone))
        .add(Device.Vpn.STOCK, Device.Vpn.stock(Device.Vpn.Performance.EXCELLENT))
        .build();
  }

  /** The carrier's tables are lists, and a list in a task's data replaces the whole table. */
  static Overlay patched(String source, Overlay world, Party side, ObjectNode data) {
    if (side == Party.CUSTOMER) {
      return PHONE.patched(source, world, data);
    }
    Transaction db = world.begin();
    data.forEachEntry((name, list) -> replace(db, source, CARRIER.table(source, name), list));
    return db.commit();
  }

  private static <R extends Record> void addAll(
      World.Builder world, String source, Table<R> table, JsonNode list) {
    world.addAll(table, rows(source, table, list));
  }

  private static <R extends Record> void replace(
      Transaction db, String source, Table<R> table, JsonNode list) {
    db.all(table).forEach(row -> db.delete(table, table.keyOf(row)));
    rows(source, table, list).forEach(row -> db.put(table, row));
  }

  /** Upstream searches from the front, so of two rows with one id only the first is ever found. */
  private static <R extends Record> List<R> rows(String source, Table<R> table, JsonNode list) {
    if (!list.isArray()) {
      throw new BadInputException(source + ", at " + table.name() + ": expected a list.");
    }
    Map<String, R> rows = new LinkedHashMap<>();
    for (int i = 0; i < list.size(); i++) {
      R row = row(source + ", " + table.name() + "[" + i + "]", table, list.get(i));
      rows.putIfAbsent(table.keyOf(row), row);
    }
    return List.copyOf(rows.values());
  }

  private static <R extends Record> R single(String source, Table<R> table, JsonNode file) {
    JsonNode given = file.has(table.name()) ? file.get(table.name()) : Json.object();
    return row(source + ", " + table.name(), table, given);
  }

  private static <R extends Record> R row(String place, Table<R> table, JsonNode given) {
    JsonNode defaults = DEFAULTS.path(table.name()).deepCopy();
    if (defaults instanceof ObjectNode object) {
      object.remove(MAPS.stream().filter(given::has).toList());
    }
    R row = JsonInput.convert(place, Json.merged(defaults, given), table.type());
    rejectUnknownKeys(place, given, Python.tree(row));
    return row;
  }

  /** A misspelt key would otherwise leave its default in force without a word. */
  private static void rejectUnknownKeys(String place, JsonNode given, JsonNode known) {
    for (Map.Entry<String, JsonNode> field : given.properties()) {
      if (!known.has(field.getKey())) {
        throw new BadInputException(place + ": there is no key \"" + field.getKey() + "\".");
      }
      rejectUnknownKeys(place + "." + field.getKey(), field.getValue(), known.get(field.getKey()));
    }
  }
}
