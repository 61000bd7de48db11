package dev.parley.engine.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.dialect.InlineReasoning;
import dev.parley.engine.model.http.SseParser;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.transcript.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a deployed agent is spoken to. An instance belongs to one conversation. */
interface AgentProtocol {
  /**
   * What there is to tell the agent.
   *
   * @param number counts the posts of this conversation from 1
   * @param message the customer's latest words
   * @param messages the whole conversation as the agent is shown it, with every tool call
   * @param history the same without the greeting, and without the calls that the agent made itself
   */
  record Turn(
      String conversationId,
      int number,
      String message,
      List<Message> messages,
      List<Message> history,
      AgentContext context,
      String mcpUrl) {}

  /**
   * One HTTP request to the agent.
   *
   * @param target the path and query
   * @param body null for a GET
   */
  record Request(String target, Map<String, String> headers, @Nullable Object body) {}

  /** The body of a response. {@code json} is a missing node if it is not JSON. */
  record Response(String contentType, String text, JsonNode json) {
    boolean isStream() {
      return contentType.startsWith("text/event-stream");
    }

    /** The JSON of each event of a stream, or else of the whole body. */
    List<JsonNode> documents() {
      if (!isStream()) {
        return List.of(json);
      }
      List<JsonNode> events = new ArrayList<>();
      SseParser parser =
          new SseParser(data -> events.add(WireJson.parseOrMissing(new String(data, UTF_8))));
      parser.accept(text.getBytes(UTF_8));
      parser.end();
      return events;
    }
  }

  /** An answer that is not in the protocol's form. The message says what was expected. */
  final class Unreadable extends RuntimeException {
    Unreadable(String expected) {
      super(expected, null, false, false);
    }
  }

  Request request(Turn turn);

  /**
   * The agent's words, or the calls that it wants made.
   *
   * @param place the index that the message will have
   * @throws Unreadable if the response holds neither
   */
  Outcome read(Response response, int place);

  static Outcome words(String text) {
    String said = InlineReasoning.removeFrom(text);
    return said.isBlank()
        ? new Outcome.Empty("The agent's answer has no text.")
        : new Outcome.Answer(Message.agent(said));
  }
}
