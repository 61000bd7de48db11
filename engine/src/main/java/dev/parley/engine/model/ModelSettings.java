package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A role's effective settings with no key in them, for a run's record and for display.
 *
 * @param model the name as the user gave it
 * @param dialect {@code chat}, {@code messages} or {@code responses}
 * @param keyFrom the argument or variable that the key came from; null when none is sent
 * @param headers the names of the extra headers
 * @param parameters the request's fields other than its messages, tools and seed
 */
public record ModelSettings(
    String model,
    String dialect,
    String url,
    @Nullable String keyFrom,
    List<String> headers,
    boolean stream,
    ObjectNode parameters) {
  public ModelSettings {
    headers = List.copyOf(headers);
  }

  /**
   * The settings that can change a score and differ from {@code earlier}, each in words. A new key,
   * header or address is none of them: the same model may move to another host.
   */
  public List<String> changesFrom(ModelSettings earlier) {
    List<String> changes = new ArrayList<>();
    if (!model.equals(earlier.model)) {
      changes.add("model was " + earlier.model + " and is now " + model);
    }
    if (!dialect.equals(earlier.dialect)) {
      changes.add("dialect was " + earlier.dialect + " and is now " + dialect);
    }
    Set<String> names = new LinkedHashSet<>();
    earlier.parameters.fieldNames().forEachRemaining(names::add);
    parameters.fieldNames().forEachRemaining(names::add);
    for (String name : names) {
      JsonNode before = earlier.parameters.path(name);
      JsonNode now = parameters.path(name);
      if (!Json.same(before, now)) {
        changes.add(name + " was " + shown(before) + " and is now " + shown(now));
      }
    }
    return changes;
  }

  private static String shown(JsonNode value) {
    return value.isMissingNode() ? "unset" : value.toString();
  }
}
