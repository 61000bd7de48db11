package dev.parley.engine.label;

import dev.parley.tool.Tool;
import dev.parley.transcript.ToolCall;
import io.vertx.core.json.JsonObject;
import io.vertx.json.schema.Draft;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.OutputFormat;
import io.vertx.json.schema.Validator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The tools of one side, as far as labels need to know them. */
final class ToolCatalog {
  private final Map<String, Tool<?, ?>> byName = new HashMap<>();
  private final Map<String, Validator> validators = new ConcurrentHashMap<>();

  ToolCatalog(List<? extends Tool<?, ?>> tools) {
    tools.forEach(tool -> byName.put(tool.name(), tool));
  }

  boolean areKnown() {
    return !byName.isEmpty();
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  Optional<Tool.Kind> kindOf(String name) {
    return Optional.ofNullable(byName.get(name)).map(Tool::kind);
  }

  /** Whether the arguments fit the JSON Schema of the tool, if it is one of these. */
  boolean accept(ToolCall call) {
    Tool<?, ?> tool = byName.get(call.name());
    return tool == null
        || validators
            .computeIfAbsent(call.name(), name -> validator(tool))
            .validate(new JsonObject(call.arguments().toString()))
            .getValid();
  }

  private static Validator validator(Tool<?, ?> tool) {
    return Validator.create(
        JsonSchema.of(new JsonObject(tool.spec().parameters().toString())),
        new JsonSchemaOptions()
            .setDraft(Draft.DRAFT7)
            .setBaseUri("urn:parley:tool")
            .setOutputFormat(OutputFormat.Flag));
  }
}
