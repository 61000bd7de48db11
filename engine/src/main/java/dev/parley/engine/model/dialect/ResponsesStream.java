package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.ErrorClassifier;
import dev.parley.engine.model.http.StreamAssembler;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.Json;

/** Puts a streamed Responses reply together. Each item comes whole, so deltas are passed over. */
final class ResponsesStream implements StreamAssembler {
  private final ArrayNode items = Json.MAPPER.createArrayNode();
  private JsonNode body = MissingNode.getInstance();

  @Override
  public JsonNode accept(JsonNode event) {
    switch (WireJson.text(event.path("type"))) {
      case "response.output_item.done" -> {
        items.add(event.path("item"));
        return event.path("item");
      }
      case "response.completed", "response.incomplete", "response.failed" ->
          body = event.path("response");
      default -> {}
    }
    return MissingNode.getInstance();
  }

  @Override
  public JsonNode body(boolean done) {
    if (ErrorClassifier.isError(body)) {
      throw ErrorClassifier.inside(body);
    }
    return body instanceof ObjectNode response && !items.isEmpty()
        ? response.set("output", items)
        : body;
  }
}
