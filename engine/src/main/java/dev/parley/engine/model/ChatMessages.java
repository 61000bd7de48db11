package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.dialect.ApiDialect;
import dev.parley.engine.model.dialect.ChatDialect;
import dev.parley.engine.model.dialect.ChatStream;
import dev.parley.engine.model.dialect.ParsedReply;
import dev.parley.engine.model.dialect.ToolCallCollector;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.WireJson;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.util.List;

/** An agent's messages and tools in the shape of OpenAI's Chat Completions. */
public final class ChatMessages {
  private static final KeyRedactor NONE = new KeyRedactor(List.of());

  private ChatMessages() {}

  /** A message of the agent's own, a result of its call, or the customer's words. */
  public static ObjectNode written(Message message) {
    if (message instanceof Message.Result result) {
      return ChatDialect.toolResult(result.callId(), result.content());
    }
    if (message instanceof Message.Calls made) {
      return ChatDialect.assistant(made.aside(), made.calls());
    }
    return ApiDialect.message(
        message.party() == Party.AGENT ? "assistant" : "user", ((Message.Text) message).text());
  }

  public static ObjectNode written(ToolSpec tool) {
    return Json.object().put("type", "function").set("function", Json.tree(tool));
  }

  /**
   * Reads an assistant's message as a model's reply is read. One with nothing in it is blank text.
   *
   * @param place in the conversation, from which missing ids of calls are made
   */
  public static Message read(JsonNode message, int place) {
    ObjectNode body = Json.object();
    body.putArray("choices").addObject().set("message", message);
    try {
      ParsedReply parsed =
          new ChatDialect(ChatDialect.Server.OTHER, "")
              .read(body, new ToolCallCollector(place, NONE));
      return ReplyReader.outcome(parsed, Party.AGENT) instanceof Outcome.Answer answer
          ? answer.message()
          : Message.agent("");
    } catch (RequestError error) {
      throw new BadInputException("The message cannot be taken: " + error.detail() + ".", error);
    }
  }

  /** The completion that a stream's events make up, or a missing node if they make none. */
  public static JsonNode assembled(List<JsonNode> events) {
    ChatStream stream = new ChatStream();
    events.forEach(stream::accept);
    return stream.body(events.stream().anyMatch(event -> event.has("choices")));
  }

  /** JSON from the network, within the limits that a model's reply has. */
  public static JsonNode parse(String source, byte[] bytes) {
    try {
      return WireJson.parse(bytes, 0, bytes.length);
    } catch (NumberFormatException e) {
      throw new BadInputException(source + " has a number that is too large.", e);
    } catch (IOException e) {
      throw JsonInput.explain(source, e);
    }
  }
}
