package dev.parley.engine.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.LoggedMessages;
import dev.parley.engine.report.Formats;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One conversation of a log.
 *
 * @param id the log's own, or else one from its place
 * @param prompt its system prompt; empty if the log has none
 * @param tools those that the log declares for it
 * @param model null if the log names none, as is {@code started}
 */
record LoggedChat(
    String id,
    String prompt,
    List<ToolSpec> tools,
    List<Message> messages,
    @Nullable String model,
    @Nullable Instant started) {
  private static final int MAX_ID = 120;
  private static final int MAX_MESSAGES = 5_000;
  private static final long SECONDS_BELOW = 100_000_000_000L;

  /**
   * Reads a list of messages, an object that holds one, or a request with its response.
   *
   * @param usualId for a chat that has none of its own
   * @throws BadInputException with the cause, which does not name the place
   */
  static LoggedChat of(JsonNode json, String usualId) {
    JsonNode request = json.path("request").isObject() ? json.get("request") : json;
    JsonNode listed =
        json.isArray() ? json : LoggedMessages.field(request, "messages", "conversation", "input");
    if (!listed.isArray()) {
      throw new BadInputException("expected a whole conversation, with a list under \"messages\"");
    }
    if (listed.size() > MAX_MESSAGES) {
      throw new BadInputException("it has more than the limit of 5,000 messages");
    }
    LoggedMessages read =
        new LoggedMessages(Stream.concat(listed.valueStream(), lastAnswer(json)).toList());
    if (read.messages().isEmpty()) {
      throw new BadInputException("it has no message of the customer's or the agent's");
    }
    String system = LoggedMessages.textOf(LoggedMessages.field(request, "system", "instructions"));
    String id =
        Stream.of(json, json.path("metadata"))
            .map(
                holder ->
                    LoggedMessages.field(holder, "conversation_id", "chat_id", "session_id", "id")
                        .asText())
            .map(text -> Formats.shortened(Formats.line(text).strip(), MAX_ID))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse(usualId);
    return new LoggedChat(
        id,
        (system + "\n\n" + read.instructions()).strip(),
        request.path("tools").valueStream().flatMap(LoggedChat::tool).toList(),
        read.messages().stream().map(LoggedChat::unwrapped).toList(),
        request.path("model").textValue(),
        time(LoggedMessages.field(json, "created_at", "created", "timestamp", "started_at")));
  }

  /** A log of calls to a model has the last answer apart from the messages. */
  private static Stream<JsonNode> lastAnswer(JsonNode json) {
    JsonNode response = json.path("response").isObject() ? json.get("response") : json;
    JsonNode message = response.has("role") ? response : response.at("/choices/0/message");
    return message.isObject()
        ? Stream.of(message)
        : response.path("output").valueStream().filter(JsonNode::isObject);
  }

  /**
   * An agent with structured output logs {@code {"message": "..."}}, and the customer saw the text.
   */
  private static Message unwrapped(Message message) {
    JsonNode json =
        message instanceof Message.Text said && said.party() == Party.AGENT
            ? Json.treeOrMissing(said.text())
            : Json.object();
    return json.isObject() && json.size() == 1 && json.elements().next().isTextual()
        ? Message.agent(json.elements().next().textValue())
        : message;
  }

  private static Stream<ToolSpec> tool(JsonNode declared) {
    JsonNode tool = declared.path("function").isObject() ? declared.get("function") : declared;
    JsonNode schema = LoggedMessages.field(tool, "parameters", "input_schema", "inputSchema");
    return Stream.ofNullable(tool.path("name").textValue())
        .map(
            name ->
                new ToolSpec(
                    name,
                    tool.path("description").asText(),
                    schema instanceof ObjectNode object ? object : Json.object()));
  }

  /** The time is only shown, so one in another form is left out. */
  private static @Nullable Instant time(JsonNode logged) {
    try {
      if (logged.isNumber()) {
        long number = logged.longValue();
        return number < SECONDS_BELOW
            ? Instant.ofEpochSecond(number)
            : Instant.ofEpochMilli(number);
      }
      return OffsetDateTime.parse(logged.asText()).toInstant();
    } catch (DateTimeException otherForm) {
      return null;
    }
  }

  LoggedChat named(String other) {
    return new LoggedChat(other, prompt, tools, messages, model, started);
  }

  Stream<ToolCall> calls() {
    return messages.stream()
        .flatMap(
            message ->
                message instanceof Message.Calls made ? made.calls().stream() : Stream.empty());
  }
}
