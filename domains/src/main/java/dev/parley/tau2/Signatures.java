package dev.parley.tau2;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Json;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Gives a tool the schema that τ²-bench shows, and its way of reading arguments.
 *
 * <p>Upstream checks a value only where it builds a record from it. There an enum must match
 * exactly, a whole number may be 2.0, "2" or true, and a nested object's extra keys are dropped.
 * Elsewhere it stores whatever was sent, which we refuse instead.
 */
public final class Signatures {
  private static final Pattern PLAIN_NUMBER = Pattern.compile("\\s*[+-]?\\d+(\\.\\d*)?\\s*");

  private Signatures() {}

  /**
   * The tool as upstream offers it.
   *
   * @param recordNames for each argument that is a list of records, upstream's name for the record
   */
  public static <A extends Record, R> Tool<A, R> upstream(
      Tool<A, R> tool, Map<String, String> recordNames) {
    JsonNode schema = tool.spec().parameters();
    return tool.screening(given -> coerce(schema, given))
        .advertising(shown -> defineRecords(shown, recordNames));
  }

  /** Moves a schema into {@code $defs}, and returns a reference to it. */
  public static ObjectNode define(ObjectNode root, String name, JsonNode schema) {
    root.withObjectProperty("$defs").set(name, schema);
    return Json.object().put("$ref", "#/$defs/" + name);
  }

  /** The alternative that upstream allows beside each record. */
  public static ObjectNode anyObject() {
    return Json.object().put("additionalProperties", true).put("type", "object");
  }

  /** Refuses an argument that is present and fails the test. */
  public static void require(
      ObjectNode given, String name, Predicate<JsonNode> test, String expected) {
    if (given.hasNonNull(name) && !test.test(given.get(name))) {
      throw mismatch(name, expected);
    }
  }

  private static void defineRecords(ObjectNode schema, Map<String, String> recordNames) {
    for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
      String name = recordNames.get(property.getKey());
      if (name != null && property.getValue() instanceof ObjectNode list) {
        ObjectNode reference = define(schema, name, list.path("items"));
        list.putObject("items").putArray("anyOf").add(reference).add(anyObject());
      }
    }
  }

  private static void coerce(JsonNode schema, ObjectNode given) {
    for (Map.Entry<String, JsonNode> property : schema.path("properties").properties()) {
      String name = property.getKey();
      JsonNode wanted = property.getValue();
      JsonNode value = given.path(name);
      if (wanted.has("enum")) {
        if (given.hasNonNull(name) && wanted.path("enum").valueStream().noneMatch(value::equals)) {
          throw mismatch(name, "one of " + wanted.path("enum"));
        }
      } else if (wanted.path("type").asText().equals("integer")) {
        if (value.isBoolean()) {
          given.put(name, value.asInt());
        } else if (value.isTextual() && !PLAIN_NUMBER.matcher(value.textValue()).matches()) {
          throw mismatch(name, "a whole number");
        }
      } else if (value.isArray()) {
        JsonNode element = wanted.path("items");
        for (JsonNode item : value) {
          if (item instanceof ObjectNode fields && element.has("properties")) {
            fields.retain(Json.names(element.path("properties")).toList());
            coerce(element, fields);
          }
        }
      }
    }
  }

  private static ToolError mismatch(String name, String expected) {
    return new ToolError("Argument '" + name + "' must be " + expected + ".");
  }
}
