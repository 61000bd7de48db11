package dev.parley.engine.model.dialect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.engine.model.http.ErrorClassifier;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.StreamAssembler;
import dev.parley.engine.model.http.WireJson;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** OpenAI's Chat Completions, as it and every server that imitates it speak it. */
public final class ChatDialect implements ApiDialect {
  /** What a server may need back, under the name that it gave. */
  private static final List<String> REASONING_FIELDS =
      List.of(
          "reasoning_content",
          "reasoning",
          "reasoning_details",
          "thinking_blocks",
          "extra_content");

  /** Gemini 3 refuses a call without a signature, unless it is marked as not its own. */
  private static final String UNSIGNED = "skip_thought_signature_validator";

  /** The servers that differ from the rest in what they take. */
  public enum Server {
    /** OpenAI or Azure itself. */
    OPENAI,
    /** Another host under the {@code openai/} prefix, which may pass requests on to OpenAI. */
    GATEWAY,
    OPENROUTER,
    DEEPSEEK,
    GEMINI,
    MISTRAL,
    OTHER
  }

  private final Server server;
  private final String model;
  private final boolean needsReasoningKey;
  private final boolean needsSignatures;

  public ChatDialect(Server server, String model) {
    this.server = server;
    this.model = model;
    this.needsReasoningKey = server == Server.DEEPSEEK;
    this.needsSignatures = server == Server.GEMINI && !model.matches("gemini-[12]\\..*");
  }

  @Override
  public String name() {
    return "chat";
  }

  @Override
  public String path() {
    return "/chat/completions";
  }

  @Override
  public Map<String, String> headers() {
    return server == Server.OPENROUTER ? Map.of("x-openrouter-metadata", "enabled") : Map.of();
  }

  @Override
  public ObjectNode translate(ObjectNode arguments) {
    ObjectNode fields = arguments.deepCopy();
    if (server == Server.OPENAI) {
      WireJson.rename(fields, "max_tokens", "max_completion_tokens");
    } else if (server != Server.GATEWAY) {
      WireJson.rename(fields, "max_completion_tokens", "max_tokens");
    }
    return fields;
  }

  @Override
  public ObjectNode defaults(ObjectNode chosen) {
    ObjectNode fields = Json.object().put("temperature", 0);
    if (server == Server.OPENROUTER && model.startsWith("anthropic/")) {
      fields.putObject("cache_control").put("type", "ephemeral");
    }
    return fields;
  }

  @Override
  public ObjectNode defaults(@Nullable ToolChoice choice, @Nullable Long seed, boolean stream) {
    ObjectNode fields = Json.object();
    if (choice != null) {
      fields.put("tool_choice", choice == ToolChoice.AUTO ? "auto" : "required");
    }
    if (seed != null) {
      fields.put(server == Server.MISTRAL ? "random_seed" : "seed", seed);
    }
    if (stream) {
      fields.putObject("stream_options").put("include_usage", true);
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
          .put("type", "function")
          .putObject("function")
          .put("name", tool.name())
          .put("description", tool.description())
          .set("parameters", tool.parameters());
    }
    return WireJson.unclosed(start) + SystemMessage.head("messages", system);
  }

  @Override
  public String bridge(String system, String suffix) {
    return SystemMessage.bridge("messages", system, suffix);
  }

  @Override
  public void write(List<HistoryMessage> turns, JsonArrayBuffer out) {
    for (HistoryMessage turn : turns) {
      if (turn instanceof HistoryMessage.User user) {
        out.add(ApiDialect.message("user", user.text()));
      } else if (turn instanceof HistoryMessage.Result result) {
        out.add(toolResult(result.callId(), result.text()));
      } else if (turn instanceof HistoryMessage.Assistant own) {
        out.add(Objects.requireNonNullElseGet(own.original(), () -> withoutReasoning(own)));
      }
    }
  }

  public static ObjectNode toolResult(String callId, String content) {
    return Json.object().put("role", "tool").put("tool_call_id", callId).put("content", content);
  }

  public static ObjectNode assistant(@Nullable String content, List<ToolCall> calls) {
    ObjectNode message = ApiDialect.message("assistant", content);
    for (ToolCall call : calls) {
      message
          .withArrayProperty("tool_calls")
          .addObject()
          .put("id", call.id())
          .put("type", "function")
          .putObject("function")
          .put("name", call.name())
          .put("arguments", Json.text(call.arguments()));
    }
    return message;
  }

  private String withoutReasoning(HistoryMessage.Assistant own) {
    ObjectNode message = assistant(own.text(), own.calls());
    if (needsReasoningKey) {
      message.put("reasoning_content", "");
    }
    if (needsSignatures) {
      message
          .path("tool_calls")
          .forEach(
              call -> call.withObject("/extra_content/google").put("thought_signature", UNSIGNED));
    }
    return Json.text(message);
  }

  @Override
  public ParsedReply read(JsonNode body, ToolCallCollector calls) {
    JsonNode choice = body.path("choices").path(0);
    JsonNode message = choice.path("message");
    String finish = WireJson.text(choice.path("finish_reason"));
    if (choice.hasNonNull("error")) {
      throw ErrorClassifier.inside(choice);
    }
    ParsedReply.Stop stop =
        stop(finish + " " + WireJson.text(choice.path("native_finish_reason")), finish);
    if (stop == ParsedReply.Stop.FINISHED && !message.isObject()) {
      throw RequestError.retryable("the reply holds no message");
    }
    boolean signed = false;
    for (JsonNode call : message.path("tool_calls")) {
      JsonNode function = call.path("function");
      calls.add(
          WireJson.text(call.path("id")),
          WireJson.text(function.path("name")),
          function.path("arguments"));
      signed |= call.hasNonNull("extra_content");
    }
    JsonNode content = message.path("content");
    String written = content.isArray() ? textParts(content) : WireJson.text(content);
    String text = InlineReasoning.removeFrom(written);
    boolean inlineThinking = !text.equals(written) || (content.isArray() && !content.isEmpty());
    boolean reasoned = inlineThinking;
    boolean sendsBack = signed || inlineThinking;
    for (String field : REASONING_FIELDS) {
      JsonNode reasoning = message.path(field);
      sendsBack |= message.hasNonNull(field);
      reasoned |= !reasoning.isEmpty() || !WireJson.text(reasoning).isBlank();
    }
    text = text.isBlank() ? WireJson.text(message.path("refusal")) : text;
    // gpt-oss's chat template refuses a message that holds its own channel markers.
    boolean asWritten = inlineThinking && !written.contains("<|channel|>");
    String original =
        sendsBack
            ? original(message, asWritten ? content : TextNode.valueOf(text), calls.list())
            : null;
    return new ParsedReply(
        text,
        calls.list(),
        stop,
        reasoned,
        () -> WireJson.allText(message),
        original,
        usage(body.path("usage")));
  }

  private static ParsedReply.Stop stop(String reasons, String finish) {
    if (reasons.contains("MALFORMED_FUNCTION_CALL")) {
      return ParsedReply.Stop.MALFORMED_CALL;
    }
    return switch (finish) {
      case "length", "max_tokens" -> ParsedReply.Stop.LENGTH;
      case "model_length" -> ParsedReply.Stop.OVERFLOW;
      case "error", "insufficient_system_resource", "aborted", "abort" ->
          throw RequestError.retryable("the reply ended with the reason " + finish);
      default ->
          finish.startsWith("content_filter") ? ParsedReply.Stop.FILTER : ParsedReply.Stop.FINISHED;
    };
  }

  private String original(JsonNode message, JsonNode content, List<ToolCall> calls) {
    ObjectNode back = assistant(null, calls).set("content", content);
    for (String field : REASONING_FIELDS) {
      if (message.hasNonNull(field)) {
        back.set(field, message.get(field));
      }
    }
    if (needsReasoningKey && !back.has("reasoning_content")) {
      back.put("reasoning_content", "");
    }
    for (int i = 0; i < calls.size(); i++) {
      JsonNode received = message.path("tool_calls").path(i);
      if (received.hasNonNull("extra_content")) {
        back.withObject("/tool_calls/" + i).set("extra_content", received.get("extra_content"));
      }
    }
    return Json.text(back);
  }

  private static String textParts(JsonNode parts) {
    StringBuilder text = new StringBuilder();
    for (JsonNode part : parts) {
      if (part.path("type").asText("text").equals("text")) {
        text.append(WireJson.text(part.isTextual() ? part : part.path("text")));
      }
    }
    return text.toString();
  }

  private static @Nullable TokenCounts usage(JsonNode usage) {
    if (!usage.hasNonNull("prompt_tokens") && !usage.hasNonNull("completion_tokens")) {
      return null;
    }
    long prompt = WireJson.count(usage.path("prompt_tokens"));
    long output = WireJson.count(usage.path("completion_tokens"));
    JsonNode details = usage.path("prompt_tokens_details");
    // Gemini leaves thinking out of the completion, but bills it and counts it in the total.
    long hidden = Math.max(0, WireJson.count(usage.path("total_tokens")) - prompt - output);
    return new TokenCounts(
        prompt,
        Math.max(
            WireJson.count(details.path("cached_tokens")),
            WireJson.count(usage.path("prompt_cache_hit_tokens"))),
        Math.max(
            WireJson.count(details.path("cache_write_tokens")),
            Math.max(
                WireJson.count(details.path("cache_creation_tokens")),
                WireJson.count(usage.path("cache_creation_input_tokens")))),
        output + hidden,
        Math.max(
            hidden,
            WireJson.count(usage.path("completion_tokens_details").path("reasoning_tokens"))));
  }

  @Override
  public StreamAssembler assembler() {
    return new ChatStream();
  }
}
