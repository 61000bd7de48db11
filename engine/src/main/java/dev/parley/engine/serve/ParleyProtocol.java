package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.prompt.AgentContext;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parley's own protocol, which hands the agent the policy and an MCP address. */
record ParleyProtocol(String target, @Nullable ReplyPath replyPath) implements AgentProtocol {
  private static final List<String> TEXT_FIELDS =
      List.of("text", "message", "content", "reply", "response");

  private record Posted(
      String conversationId,
      int turn,
      String message,
      String policy,
      String customer,
      String systemPrompt,
      String mcpUrl,
      List<ObjectNode> messages) {}

  @Override
  public Request request(Turn turn) {
    AgentContext context = turn.context();
    return new Request(
        target,
        Map.of(),
        new Posted(
            turn.conversationId(),
            turn.number(),
            turn.message(),
            context.policy(),
            context.customer(),
            context.systemPrompt(),
            turn.mcpUrl(),
            turn.messages().stream().map(ChatMessages::written).toList()));
  }

  @Override
  public Outcome read(Response response, int place) {
    return replyPath == null ? readUsual(response, place) : replyPath.wordsIn(response);
  }

  /** Plain text, words under a usual name, or a Chat Completion. */
  static Outcome readUsual(Response response, int place) {
    JsonNode json = response.json();
    JsonNode words =
        json.isObject() || json.isTextual() || response.contentType().contains("json")
            ? wordsIn(json)
            : TextNode.valueOf(response.text());
    if (words.isTextual() && !response.isStream()) {
      return AgentProtocol.words(words.textValue());
    }
    return OpenAiProtocol.completionIn(response, place)
        .orElseThrow(
            () ->
                new Unreadable(
                    "The agent must answer with plain text, with JSON like {\"text\": \"...\"} or with a Chat Completion, unless --agent-reply says where its words are."));
  }

  private static JsonNode wordsIn(JsonNode json) {
    return json.isObject()
        ? TEXT_FIELDS.stream()
            .map(json::path)
            .map(ParleyProtocol::wordsIn)
            .filter(JsonNode::isTextual)
            .findFirst()
            .orElse(json)
        : json;
  }
}
