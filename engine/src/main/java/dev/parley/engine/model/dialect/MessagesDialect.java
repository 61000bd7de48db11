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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Anthropic's Messages. */
public final class MessagesDialect implements ApiDialect {
  /** The API requires a limit. This one leaves room to think at the highest effort. */
  public static final int MAX_TOKENS = 64_000;

  /**
   * The room for an answer beside a thinking budget. It was the default in Parley's first release.
   */
  public static final int ANSWER_TOKENS = 16_000;

  /** The models before 4.6, which think within a budget and not by effort. */
  private static final Pattern TAKES_BUDGET =
      Pattern.compile("claude-(3.*|\\w+-4(-[015])?(-\\d{8})?)");

  /** The API refuses a blank turn. */
  private static final String SILENCE = "(No reply.)";

  private final String model;

  public MessagesDialect(String model) {
    this.model = model;
  }

  @Override
  public String name() {
    return "messages";
  }

  @Override
  public String path() {
    return "/messages";
  }

  @Override
  public Map<String, String> headers() {
    return Map.of("anthropic-version", "2023-06-01");
  }

  @Override
  public ObjectNode translate(ObjectNode arguments) {
    ObjectNode fields = arguments.deepCopy();
    WireJson.rename(fields, "max_completion_tokens", "max_tokens");
    if (fields.path("stop").isTextual()) {
      fields.set("stop", fields.arrayNode().add(fields.path("stop")));
    }
    WireJson.rename(fields, "stop", "stop_sequences");
    String choice = WireJson.text(fields.path("tool_choice"));
    if (!choice.isEmpty()) {
      fields.putObject("tool_choice").put("type", choice.equals("required") ? "any" : choice);
    }
    JsonNode parallel = fields.remove("parallel_tool_calls");
    if (parallel != null && !parallel.asBoolean(true)) {
      ObjectNode single = Json.object().put("type", "auto").put("disable_parallel_tool_use", true);
      fields.set(
          "tool_choice",
          fields.has("tool_choice") ? Json.merged(single, fields.path("tool_choice")) : single);
    }
    JsonNode effort = fields.remove("reasoning_effort");
    return effort == null || effort.isNull()
        ? fields
        : (ObjectNode) Json.merged(thinking(effort.asText()), fields);
  }

  private ObjectNode thinking(String effort) {
    ObjectNode fields = Json.object();
    ObjectNode thinking = fields.putObject("thinking");
    if (effort.equals("none")) {
      thinking.put("type", "disabled");
    } else if (TAKES_BUDGET.matcher(model).matches()) {
      int budget =
          switch (effort) {
            case "minimal", "low" -> 1024;
            case "medium" -> 2048;
            default -> 4096;
          };
      thinking.put("type", "enabled").put("budget_tokens", budget);
    } else {
      thinking.put("type", "adaptive");
      fields.putObject("output_config").put("effort", effort.equals("minimal") ? "low" : effort);
    }
    return fields;
  }

  @Override
  public ObjectNode defaults(ObjectNode chosen) {
    long budget = WireJson.count(chosen.path("thinking").path("budget_tokens"));
    ObjectNode fields =
        Json.object().put("max_tokens", Math.max(MAX_TOKENS, ANSWER_TOKENS + budget));
    fields.putObject("cache_control").put("type", "ephemeral");
    return fields;
  }

  @Override
  public ObjectNode defaults(@Nullable ToolChoice choice, @Nullable Long seed, boolean stream) {
    ObjectNode fields = Json.object();
    if (choice != null) {
      fields.putObject("tool_choice").put("type", choice == ToolChoice.AUTO ? "auto" : "any");
    }
    return fields;
  }

  @Override
  public String head(String system, List<ToolSpec> tools, ObjectNode parameters) {
    ObjectNode start = Json.object().put("model", model);
    for (ToolSpec tool : tools) {
      start
          .withArrayProperty("tools")
          .addObject()
          .put("name", tool.name())
          .put("description", tool.description())
          .set("input_schema", tool.parameters());
    }
    if (system.isBlank()) {
      return WireJson.unclosed(start);
    }
    ObjectNode shared = textBlock(system);
    // The request's own mark caches one conversation. This one is shared by them all.
    if (parameters.has("cache_control")) {
      shared.set("cache_control", parameters.get("cache_control"));
    }
    return WireJson.unclosed(start) + ",\"system\":[" + Json.text(shared);
  }

  @Override
  public String bridge(String system, String suffix) {
    String own = suffix.isBlank() ? "" : Json.text(textBlock(suffix));
    String rest;
    if (system.isBlank()) {
      rest = own.isEmpty() ? "" : ",\"system\":[" + own + "]";
    } else {
      rest = own.isEmpty() ? "]" : "," + own + "]";
    }
    return rest + ",\"messages\":[";
  }

  @Override
  public void write(List<HistoryMessage> turns, JsonArrayBuffer out) {
    for (int i = 0; i < turns.size(); ) {
      if (turns.get(i) instanceof HistoryMessage.User user) {
        out.add(ApiDialect.message("user", user.text().isBlank() ? SILENCE : user.text()));
        i++;
      } else if (turns.get(i) instanceof HistoryMessage.Assistant own) {
        out.add(Objects.requireNonNullElseGet(own.original(), () -> assistant(own)));
        i++;
      } else {
        // All the results of one turn's calls go in one message.
        ObjectNode results = Json.object().put("role", "user");
        for (; i < turns.size() && turns.get(i) instanceof HistoryMessage.Result result; i++) {
          ObjectNode block =
              results
                  .withArrayProperty("content")
                  .addObject()
                  .put("type", "tool_result")
                  .put("tool_use_id", result.callId())
                  .put("content", result.text());
          if (result.error()) {
            block.put("is_error", true);
          }
        }
        out.add(results);
      }
    }
  }

  private static String assistant(HistoryMessage.Assistant own) {
    ObjectNode message = Json.object().put("role", "assistant");
    ArrayNode blocks = message.putArray("content");
    if (!own.text().isBlank() || own.calls().isEmpty()) {
      blocks.add(textBlock(own.text().isBlank() ? SILENCE : own.text()));
    }
    own.calls().forEach(call -> blocks.add(useBlock(call)));
    return Json.text(message);
  }

  private static ObjectNode textBlock(String text) {
    return Json.object().put("type", "text").put("text", text);
  }

  private static ObjectNode useBlock(ToolCall call) {
    return Json.object()
        .put("type", "tool_use")
        .put("id", call.id())
        .put("name", call.name())
        .set("input", call.arguments());
  }

  @Override
  public boolean endsOnUser() {
    return true;
  }

  @Override
  public ParsedReply read(JsonNode body, ToolCallCollector calls) {
    if (!body.path("content").isArray()) {
      throw RequestError.retryable("the reply holds no content");
    }
    ObjectNode back = Json.object().put("role", "assistant");
    ArrayNode blocks = back.putArray("content");
    StringBuilder written = new StringBuilder();
    boolean reasoned = false;
    for (JsonNode block : body.path("content")) {
      switch (WireJson.text(block.path("type"))) {
        case "text" -> {
          String text = WireJson.text(block.path("text"));
          written.append(text);
          if (!text.isBlank()) {
            blocks.add(textBlock(text));
          }
        }
        case "tool_use" ->
            blocks.add(
                useBlock(
                    calls.add(
                        WireJson.text(block.path("id")),
                        WireJson.text(block.path("name")),
                        block.path("input"))));
        default -> {
          blocks.add(block);
          reasoned = true;
        }
      }
    }
    String text = InlineReasoning.removeFrom(written.toString());
    reasoned |= text.length() != written.length();
    return new ParsedReply(
        text,
        calls.list(),
        stop(WireJson.text(body.path("stop_reason"))),
        reasoned,
        () -> WireJson.allText(body.path("content")),
        reasoned ? Json.text(back) : null,
        usage(body.path("usage")));
  }

  private static ParsedReply.Stop stop(String reason) {
    return switch (reason) {
      case "max_tokens" -> ParsedReply.Stop.LENGTH;
      case "refusal" -> ParsedReply.Stop.FILTER;
      case "model_context_window_exceeded" -> ParsedReply.Stop.OVERFLOW;
      case "schema_enforcement_failed" -> ParsedReply.Stop.MALFORMED_CALL;
      // Only the server's own tools pause a turn, and we offer none.
      case "pause_turn" -> throw RequestError.retryable("the server paused the turn");
      default -> ParsedReply.Stop.FINISHED;
    };
  }

  private static @Nullable TokenCounts usage(JsonNode usage) {
    if (!usage.hasNonNull("input_tokens") && !usage.hasNonNull("output_tokens")) {
      return null;
    }
    long cached = WireJson.count(usage.path("cache_read_input_tokens"));
    long cacheWrite = WireJson.count(usage.path("cache_creation_input_tokens"));
    return new TokenCounts(
        WireJson.count(usage.path("input_tokens")) + cached + cacheWrite,
        cached,
        cacheWrite,
        WireJson.count(usage.path("output_tokens")),
        WireJson.count(usage.path("output_tokens_details").path("thinking_tokens")));
  }

  @Override
  public StreamAssembler assembler() {
    return new MessagesStream();
  }
}
