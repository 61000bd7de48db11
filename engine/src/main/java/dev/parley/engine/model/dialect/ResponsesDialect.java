package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.StreamAssembler;
import dev.parley.engine.model.http.WireJson;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** OpenAI's Responses, with nothing stored on the server. */
public final class ResponsesDialect implements ApiDialect {
  private final String model;

  public ResponsesDialect(String model) {
    this.model = model;
  }

  @Override
  public String name() {
    return "responses";
  }

  @Override
  public String path() {
    return "/responses";
  }

  @Override
  public ObjectNode translate(ObjectNode arguments) {
    ObjectNode fields = arguments.deepCopy();
    WireJson.rename(fields, "max_completion_tokens", "max_output_tokens");
    WireJson.rename(fields, "max_tokens", "max_output_tokens");
    ObjectNode nested = Json.object();
    JsonNode effort = fields.remove("reasoning_effort");
    if (effort != null && !effort.isNull()) {
      nested.putObject("reasoning").set("effort", effort);
    }
    JsonNode verbosity = fields.remove("verbosity");
    if (verbosity != null) {
      nested.withObjectProperty("text").set("verbosity", verbosity);
    }
    if (fields.remove("response_format") instanceof ObjectNode format) {
      if (format.remove("json_schema") instanceof ObjectNode schema) {
        format.setAll(schema);
      }
      nested.withObjectProperty("text").set("format", format);
    }
    return (ObjectNode) Json.merged(nested, fields);
  }

  @Override
  public ObjectNode defaults(ObjectNode chosen) {
    ObjectNode fields = Json.object().put("temperature", 0).put("store", false);
    fields.putArray("include").add("reasoning.encrypted_content");
    return fields;
  }

  @Override
  public ObjectNode defaults(@Nullable ToolChoice choice, @Nullable Long seed, boolean stream) {
    ObjectNode fields = Json.object();
    return choice == null
        ? fields
        : fields.put("tool_choice", choice == ToolChoice.AUTO ? "auto" : "required");
  }

  @Override
  public String head(String system, List<ToolSpec> tools, ObjectNode parameters) {
    ObjectNode start = Json.object().put("model", model);
    for (ToolSpec tool : tools) {
      // Strict mode would make every optional parameter required.
      start
          .withArrayProperty("tools")
          .addObject()
          .put("type", "function")
          .put("name", tool.name())
          .put("description", tool.description())
          .put("strict", false)
          .set("parameters", tool.parameters());
    }
    return WireJson.unclosed(start) + SystemMessage.head("input", system);
  }

  @Override
  public String bridge(String system, String suffix) {
    return SystemMessage.bridge("input", system, suffix);
  }

  @Override
  public void write(List<HistoryMessage> turns, JsonArrayBuffer out) {
    for (HistoryMessage turn : turns) {
      if (turn instanceof HistoryMessage.User user) {
        out.add(ApiDialect.message("user", user.text()));
      } else if (turn instanceof HistoryMessage.Result result) {
        out.add(
            Json.object()
                .put("type", "function_call_output")
                .put("call_id", result.callId())
                .put("output", result.text()));
      } else if (turn instanceof HistoryMessage.Assistant own) {
        write(own, out);
      }
    }
  }

  private static void write(HistoryMessage.Assistant own, JsonArrayBuffer out) {
    String items = own.original();
    if (items != null) {
      out.add(items.substring(1, items.length() - 1));
      return;
    }
    if (!own.text().isEmpty() || own.calls().isEmpty()) {
      // OpenAI infers the type, and llama.cpp refuses an assistant's item without it.
      out.add(ApiDialect.message("assistant", own.text()).put("type", "message"));
    }
    for (ToolCall call : own.calls()) {
      out.add(filled(Json.object().put("type", "function_call"), call));
    }
  }

  private static ObjectNode filled(ObjectNode item, ToolCall call) {
    return item.put("call_id", call.id())
        .put("name", call.name())
        .put("arguments", Json.text(call.arguments()));
  }

  @Override
  public ParsedReply read(JsonNode body, ToolCallCollector calls) {
    ParsedReply.Stop stop = stop(body);
    ArrayNode back = Json.MAPPER.createArrayNode();
    List<String> messages = new ArrayList<>();
    List<String> finalAnswers = new ArrayList<>();
    boolean reasoned = false;
    for (JsonNode item : body.path("output")) {
      String type = WireJson.text(item.path("type"));
      reasoned |= type.equals("reasoning");
      if (type.equals("function_call") && item instanceof ObjectNode call) {
        filled(
            call,
            calls.add(
                WireJson.text(call.path("call_id")),
                WireJson.text(call.path("name")),
                call.path("arguments")));
      } else if (type.equals("message")) {
        messages.add(words(item));
        if (WireJson.text(item.path("phase")).equals("final_answer")) {
          finalAnswers.add(words(item));
        }
      }
      back.add(item);
    }
    // A reasoning item is refused without the item that it led to.
    while (WireJson.text(back.path(back.size() - 1).path("type")).equals("reasoning")) {
      back.remove(back.size() - 1);
    }
    String written = String.join("\n\n", finalAnswers.isEmpty() ? messages : finalAnswers);
    String text = InlineReasoning.removeFrom(written);
    return new ParsedReply(
        text,
        calls.list(),
        stop,
        reasoned || !text.equals(written),
        () -> WireJson.allText(body.path("output")),
        back.isEmpty() ? null : Json.text(back),
        usage(body.path("usage")));
  }

  private static String words(JsonNode message) {
    StringBuilder words = new StringBuilder(WireJson.text(message.path("content")));
    for (JsonNode part : message.path("content")) {
      if (!WireJson.text(part.path("type")).equals("reasoning_text")) {
        words.append(WireJson.text(part.path("text"))).append(WireJson.text(part.path("refusal")));
      }
    }
    return words.toString();
  }

  private static ParsedReply.Stop stop(JsonNode body) {
    String status = body.path("status").asText("completed");
    if (status.equals("incomplete")) {
      boolean filtered =
          WireJson.text(body.path("incomplete_details").path("reason")).equals("content_filter");
      return filtered ? ParsedReply.Stop.FILTER : ParsedReply.Stop.LENGTH;
    }
    if (!status.equals("completed") || !body.path("output").isArray()) {
      throw RequestError.retryable(
          "the reply holds no finished output (its status is " + status + ")");
    }
    return ParsedReply.Stop.FINISHED;
  }

  private static @Nullable TokenCounts usage(JsonNode usage) {
    if (!usage.hasNonNull("input_tokens") && !usage.hasNonNull("output_tokens")) {
      return null;
    }
    JsonNode details = usage.path("input_tokens_details");
    return new TokenCounts(
        WireJson.count(usage.path("input_tokens")),
        WireJson.count(details.path("cached_tokens")),
        WireJson.count(details.path("cache_write_tokens")),
        WireJson.count(usage.path("output_tokens")),
        WireJson.count(usage.path("output_tokens_details").path("reasoning_tokens")));
  }

  @Override
  public StreamAssembler assembler() {
    return new ResponsesStream();
  }
}
