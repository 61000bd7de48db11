package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.StreamAssembler;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts a streamed Messages reply together. */
final class MessagesStream implements StreamAssembler {
  private final ObjectNode body = Json.object();
  private final ObjectNode usage = body.putObject("usage");
  private final SortedMap<Integer, ObjectNode> blocks = new TreeMap<>();
  private final StreamedText fragments = new StreamedText();
  private boolean stopped;

  @Override
  public JsonNode accept(JsonNode event) {
    JsonNode delta = event.path("delta");
    int index = event.path("index").asInt();
    switch (WireJson.text(event.path("type"))) {
      case "message_start" -> count(event.path("message").path("usage"));
      case "content_block_start" -> {
        if (event.path("content_block") instanceof ObjectNode block) {
          blocks.put(index, block);
          return block;
        }
      }
      case "content_block_delta" -> extend(blocks.get(index), delta);
      case "message_delta" -> {
        body.set("stop_reason", delta.get("stop_reason"));
        count(event.path("usage"));
      }
      case "message_stop" -> stopped = true;
      default -> {}
    }
    return delta;
  }

  private void extend(@Nullable ObjectNode block, JsonNode delta) {
    if (block == null) {
      throw RequestError.retryable("the stream extends a block that it never started");
    }
    for (String field : List.of("text", "thinking", "signature")) {
      fragments.append(block, field, delta.path(field));
    }
    if (!WireJson.text(delta.path("partial_json")).isEmpty()) {
      fragments.append(block, "input", delta.path("partial_json"));
    }
  }

  /** The counts are running totals, and one that has not changed may be null. */
  private void count(JsonNode latest) {
    for (Map.Entry<String, JsonNode> field : latest.properties()) {
      if (!field.getValue().isNull()) {
        usage.set(field.getKey(), field.getValue());
      }
    }
  }

  @Override
  public JsonNode body(boolean done) {
    fragments.join();
    body.putArray("content").addAll(blocks.values());
    return stopped ? body : MissingNode.getInstance();
  }
}
