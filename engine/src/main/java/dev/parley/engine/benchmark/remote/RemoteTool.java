package dev.parley.engine.benchmark.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.tool.ToolSpec;
import dev.parley.value.Json;
import java.util.Optional;
import java.util.stream.Stream;

/** A tool as its back end lists it. */
public record RemoteTool(ToolSpec spec, boolean readOnly) {
  /** Reads MCP's shape of a tool, or OpenAI's or Anthropic's. Empty if it has no name. */
  public static Optional<RemoteTool> from(JsonNode listed) {
    JsonNode tool = listed.has("function") ? listed.get("function") : listed;
    if (!tool.path("name").isTextual()) {
      return Optional.empty();
    }
    ObjectNode schema =
        Stream.of("inputSchema", "parameters", "input_schema")
            .map(tool::path)
            .filter(JsonNode::isObject)
            .findFirst()
            .map(given -> given.<ObjectNode>deepCopy())
            .orElseGet(Json::object);
    // Some providers refuse a schema that lacks either.
    schema.putIfAbsent("type", TextNode.valueOf("object"));
    schema.putIfAbsent("properties", Json.object());
    return Optional.of(
        new RemoteTool(
            new ToolSpec(tool.get("name").asText(), tool.path("description").asText(""), schema),
            tool.at("/annotations/readOnlyHint").asBoolean()));
  }

  public String name() {
    return spec.name();
  }

  public boolean takes(String argument) {
    return spec.parameters().path("properties").has(argument);
  }
}
