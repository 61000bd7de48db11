package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.WireJson;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Text fields that arrive in pieces. They are joined at the end, to keep a long stream linear. */
final class StreamedText {
  private record Field(ObjectNode owner, String name, StringBuilder text) {}

  private final IdentityHashMap<ObjectNode, Map<String, Field>> fields = new IdentityHashMap<>();

  /** Extends a field with a piece of text. Anything else, unless it is null, replaces it. */
  void append(ObjectNode owner, String name, JsonNode piece) {
    if (piece.isTextual()) {
      fields
          .computeIfAbsent(owner, key -> new LinkedHashMap<>())
          .computeIfAbsent(
              name,
              key -> new Field(owner, name, new StringBuilder(WireJson.text(owner.path(name)))))
          .text()
          .append(piece.textValue());
    } else if (!piece.isNull() && !piece.isMissingNode()) {
      owner.set(name, piece);
    }
  }

  /** What has arrived of a field so far. */
  String text(ObjectNode owner, String name) {
    Field field = fields.getOrDefault(owner, Map.of()).get(name);
    return field == null ? "" : field.text().toString();
  }

  void join() {
    for (Map<String, Field> named : fields.values()) {
      named.values().forEach(field -> field.owner().put(field.name(), field.text().toString()));
    }
  }
}
