package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.StreamAssembler;
import dev.parley.tool.ToolSpec;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of the protocols that model servers speak. A request's body is the shared {@link #head}, a
 * conversation's {@link #bridge}, its turns, and then the parameters.
 */
public interface ApiDialect {
  String name();

  String path();

  default Map<String, String> headers() {
    return Map.of();
  }

  /** The user's litellm-style arguments under this dialect's names. */
  ObjectNode translate(ObjectNode arguments);

  /** The fields that we add unless the user chose otherwise. */
  ObjectNode defaults(ObjectNode chosen);

  /** The fields that we add for one conversation; {@code choice} is null without tools. */
  ObjectNode defaults(@Nullable ToolChoice choice, @Nullable Long seed, boolean stream);

  /** The start of the body, up to the end of the shared part of the system prompt. */
  String head(String system, List<ToolSpec> tools, ObjectNode parameters);

  /** The rest of the system prompt, ending inside the array of messages. */
  String bridge(String system, String suffix);

  /** Appends each turn as one or more elements of the array of messages. */
  void write(List<HistoryMessage> turns, JsonArrayBuffer out);

  /** Whether a history must hold a user's turn, and end on one. */
  default boolean endsOnUser() {
    return false;
  }

  /**
   * Reads a whole reply that holds no top-level error.
   *
   * @throws RequestError if it is not one
   */
  ParsedReply read(JsonNode body, ToolCallCollector calls);

  StreamAssembler assembler();

  static ObjectNode message(String role, @Nullable String content) {
    return Json.object().put("role", role).put("content", content);
  }
}
