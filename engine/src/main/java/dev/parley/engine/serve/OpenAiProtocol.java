package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.model.Outcome;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * OpenAI's Chat Completions, for an agent that has its own prompt and tools.
 *
 * @param extra fields to lay over each request, such as the model
 */
record OpenAiProtocol(String target, @Nullable BodyTemplate extra) implements AgentProtocol {
  static final String PATH = "/chat/completions";

  @Override
  public Request request(Turn turn) {
    ObjectNode body = Json.object().put("model", "default").put("user", turn.conversationId());
    ArrayNode messages = body.putArray("messages");
    if (!turn.context().customer().isEmpty()) {
      messages.addObject().put("role", "system").put("content", turn.context().customer());
    }
    turn.history().stream().map(ChatMessages::written).forEach(messages::add);
    return new Request(
        target,
        Map.of(),
        extra == null ? body : Json.merged(body, extra.filled(turn, MissingNode.getInstance())));
  }

  @Override
  public Outcome read(Response response, int place) {
    return completionIn(response, place)
        .orElseThrow(
            () ->
                new Unreadable(
                    "The agent must answer with a Chat Completion, which has a message under choices."));
  }

  /** Whole or streamed. Empty if the response is something else. */
  static Optional<Outcome> completionIn(Response response, int place) {
    JsonNode body =
        response.isStream() ? ChatMessages.assembled(response.documents()) : response.json();
    JsonNode message = body.path("choices").path(0).path("message");
    if (!message.isObject()) {
      return Optional.empty();
    }
    try {
      Message read = ChatMessages.read(message, place);
      return Optional.of(
          read instanceof Message.Text said
              ? AgentProtocol.words(said.text())
              : new Outcome.Answer(read));
    } catch (BadInputException e) {
      throw new Unreadable(String.valueOf(e.getMessage()));
    }
  }
}
