package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** OpenAI's Chat Completions, as it and every server that imitates it speak it. */
final class ChatDialect implements Dialect {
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

  private final Provider provider;
  private final String model;
  private final boolean atOpenAi;
  private final boolean needsReasoningKey;
  private final boolean needsSignatures;

  /** {@code atOpenAi} is whether OpenAI or Azure itself is the server. */
  ChatDialect(Provider provider, String model, boolean atOpenAi) {
    this.atOpenAi = atOpenAi;
    this.provider = provider;
    this.model = model;
    this.needsReasoningKey = provider == Provider.DEEPSEEK;
    this.needsSignatures = provider == Provider.GEMINI && !model.matches("gemini-[12]\\..*");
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
    return provider == Provider.OPENROUTER ? Map.of("x-openrouter-metadata", "enabled") : Map.of();
  }

  @Override
  public ObjectNode translate(ObjectNode arguments) {
    ObjectNode fields = arguments.deepCopy();
    if (atOpenAi) {
      Wire.rename(fields, "max_tokens", "max_completion_tokens");
    } else if (provider != Provider.OPENAI) {
      Wire.rename(fields, "max_completion_tokens", "max_tokens");
    }
    return fields;
  }

  @Override
  public ObjectNode defaults(ObjectNode chosen) {
    ObjectNode fields = Json.object().put("temperature", 0);
    if (provider == Provider.OPENROUTER && model.startsWith("anthropic/")) {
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
      fields.put(provider == Provider.MISTRAL ? "random_seed" : "seed", seed);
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
    return Wire.unclosed(start) + SystemMessage.head("messages", system);
  }

  @Override
  public String bridge(String system, String suffix) {
    return SystemMessage.bridge("messages", system, suffix);
  }

  @Override
  public void write(List<Turn> turns, Elements out) {
    for (Turn turn : turns) {
      if (turn instanceof Turn.User user) {
        out.add(Dialect.message("user", user.text()));
      } else if (turn instanceof Turn.Result result) {
        out.add(toolResult(result.callId(), result.text()));
      } else if (turn instanceof Turn.Assistant own) {
        out.add(Objects.requireNonNullElseGet(own.original(), () -> withoutReasoning(own)));
      }
    }
  }

  static ObjectNode toolResult(String callId, String content) {
    return Json.object().put("role", "tool").put("tool_call_id", callId).put("content", content);
  }

  static ObjectNode assistant(@Nullable String content, List<ToolCall> calls) {
    ObjectNode message = Dialect.message("assistant", content);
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

  private String withoutReasoning(Turn.Assistant own) {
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
  public Draft read(JsonNode body, Calls calls) {
    JsonNode choice = body.path("choices").path(0);
    JsonNode message = choice.path("message");
    String finish = Wire.text(choice.path("finish_reason"));
    if (choice.hasNonNull("error")) {
      throw Faults.inside(choice);
    }
    Draft.Stop stop = stop(finish + " " + Wire.text(choice.path("native_finish_reason")), finish);
    if (stop == Draft.Stop.FINISHED && !message.isObject()) {
      throw Fault.passing("the reply holds no message");
    }
    boolean signed = false;
    for (JsonNode call : message.path("tool_calls")) {
      JsonNode function = call.path("function");
      calls.add(
          Wire.text(call.path("id")), Wire.text(function.path("name")), function.path("arguments"));
      signed |= call.hasNonNull("extra_content");
    }
    JsonNode content = message.path("content");
    String written = content.isArray() ? textParts(content) : Wire.text(content);
    String text = InlineReasoning.removeFrom(written);
    boolean inlineThinking = !text.equals(written) || (content.isArray() && !content.isEmpty());
    boolean reasoned = inlineThinking;
    boolean sendsBack = signed || inlineThinking;
    for (String field : REASONING_FIELDS) {
      JsonNode reasoning = message.path(field);
      sendsBack |= message.hasNonNull(field);
      reasoned |= !reasoning.isEmpty() || !Wire.text(reasoning).isBlank();
    }
    text = text.isBlank() ? Wire.text(message.path("refusal")) : text;
    // gpt-oss's chat template refuses a message that holds its own channel markers.
    boolean asWritten = inlineThinking && !written.contains("<|channel|>");
    String original =
        sendsBack
            ? original(message, asWritten ? content : TextNode.valueOf(text), calls.list())
            : null;
    return new Draft(
        text,
        calls.list(),
        stop,
        reasoned,
        () -> Wire.allText(message),
        original,
        usage(body.path("usage")));
  }

  private static Draft.Stop stop(String reasons, String finish) {
    if (reasons.contains("MALFORMED_FUNCTION_CALL")) {
      return Draft.Stop.MALFORMED_CALL;
    }
    return switch (finish) {
      case "length", "max_tokens" -> Draft.Stop.LENGTH;
      case "model_length" -> Draft.Stop.OVERFLOW;
      case "error", "insufficient_system_resource", "aborted", "abort" ->
          throw Fault.passing("the reply ended with the reason " + finish);
      default -> finish.startsWith("content_filter") ? Draft.Stop.FILTER : Draft.Stop.FINISHED;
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
        text.append(Wire.text(part.isTextual() ? part : part.path("text")));
      }
    }
    return text.toString();
  }

  private static @Nullable Usage usage(JsonNode usage) {
    if (!usage.hasNonNull("prompt_tokens") && !usage.hasNonNull("completion_tokens")) {
      return null;
    }
    long prompt = Wire.count(usage.path("prompt_tokens"));
    long output = Wire.count(usage.path("completion_tokens"));
    JsonNode details = usage.path("prompt_tokens_details");
    // Gemini leaves thinking out of the completion, but bills it and counts it in the total.
    long hidden = Math.max(0, Wire.count(usage.path("total_tokens")) - prompt - output);
    return new Usage(
        prompt,
        Math.max(
            Wire.count(details.path("cached_tokens")),
            Wire.count(usage.path("prompt_cache_hit_tokens"))),
        Math.max(
            Wire.count(details.path("cache_write_tokens")),
            Math.max(
                Wire.count(details.path("cache_creation_tokens")),
                Wire.count(usage.path("cache_creation_input_tokens")))),
        output + hidden,
        Math.max(
            hidden, Wire.count(usage.path("completion_tokens_details").path("reasoning_tokens"))));
  }

  @Override
  public Assembler assembler() {
    return new ChatStream();
  }
}
