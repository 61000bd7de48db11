package dev.parley.engine.run;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.parley.value.Json;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** Finds JSON in a model's reply, which may wrap it in a code fence or in sentences. */
public final class EmbeddedJson {
  /** Keeps a reply that is nothing but brackets from taking quadratic time. */
  private static final int MOST_STARTS = 50;

  private EmbeddedJson() {}

  /** The outermost objects, the last one first, as a model may think aloud before it answers. */
  public static List<JsonNode> objects(String reply) {
    Deque<JsonNode> found = new ArrayDeque<>();
    int start = reply.indexOf('{');
    for (int tried = 0; start >= 0 && tried < MOST_STARTS; tried++) {
      int length = 1;
      try (JsonParser in = Json.MAPPER.createParser(reply.substring(start))) {
        found.addFirst(in.readValueAsTree());
        length = (int) in.currentLocation().getCharOffset();
      } catch (IOException | NumberFormatException notJson) {
        // A brace in a sentence; the next one may start an object.
      }
      start = reply.indexOf('{', start + length);
    }
    return List.copyOf(found);
  }

  /** The field with any of these names, in any letter case. */
  public static JsonNode field(JsonNode object, String... names) {
    return object
        .propertyStream()
        .filter(field -> Arrays.stream(names).anyMatch(field.getKey()::equalsIgnoreCase))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(MissingNode.getInstance());
  }
}
