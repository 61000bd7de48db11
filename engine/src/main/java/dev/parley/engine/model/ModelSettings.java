package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.dialect.MessagesDialect;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A role's effective settings with no key in them, for a run's record and for display.
 *
 * @param model the name as the user gave it
 * @param dialect {@code chat}, {@code messages} or {@code responses}
 * @param keyFrom the argument or variable that the key came from; null when none is sent
 * @param headers the names of the extra headers
 * @param parameters the fields that were sent, other than the messages, tools and seed
 * @param refused the fields that the server would not take, as they were first sent; null if none
 */
public record ModelSettings(
    String model,
    String dialect,
    String url,
    @Nullable String keyFrom,
    List<String> headers,
    boolean stream,
    ObjectNode parameters,
    @Nullable ObjectNode refused) {
  public ModelSettings {
    headers = List.copyOf(headers);
  }

  /** Settings of which the server has refused nothing. */
  public ModelSettings(
      String model,
      String dialect,
      String url,
      @Nullable String keyFrom,
      List<String> headers,
      boolean stream,
      ObjectNode parameters) {
    this(model, dialect, url, keyFrom, headers, stream, parameters, null);
  }

  /** The fields before the server refused any. The same command always gives the same ones. */
  public ObjectNode requested() {
    return refused == null ? parameters.deepCopy() : parameters.deepCopy().setAll(refused);
  }

  /** The requested fields, with the differences between Parley's releases evened out. */
  public ObjectNode comparable() {
    ObjectNode fields = requested();
    fields.remove("num_ctx"); // Ollama ignored it, and it is now refused.
    WireJson.rename(fields, "max_completion_tokens", "max_tokens");
    long earlierDefault =
        MessagesDialect.ANSWER_TOKENS + fields.at("/thinking/budget_tokens").asLong();
    if (dialect.equals("messages") && fields.path("max_tokens").asLong() == earlierDefault) {
      fields.put("max_tokens", Math.max(MessagesDialect.MAX_TOKENS, earlierDefault));
    }
    return fields;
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
    ObjectNode before = earlier.comparable();
    ObjectNode now = comparable();
    for (String name : Json.differing(before, now)) {
      changes.add(
          name + " was " + shown(before.path(name)) + " and is now " + shown(now.path(name)));
    }
    return changes;
  }

  private static String shown(JsonNode value) {
    return value.isMissingNode() ? "unset" : value.toString();
  }
}
