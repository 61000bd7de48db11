package dev.parley.engine.agents;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.speech.Answer;
import dev.parley.speech.Utterance;
import dev.parley.tool.Invocation;
import dev.parley.value.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Chat Completions request, as an agent on the other side of HTTP can read it. */
public record Chat(JsonNode request) {
  Stream<JsonNode> messages(String role) {
    return request
        .path("messages")
        .valueStream()
        .filter(message -> message.path("role").asText().equals(role));
  }

  String text(String role) {
    return messages(role)
        .map(message -> message.path("content").asText())
        .collect(Collectors.joining("\n"));
  }

  Stream<JsonNode> calls() {
    return messages("assistant").flatMap(message -> message.path("tool_calls").valueStream());
  }

  String resultOf(JsonNode call) {
    return messages("tool")
        .filter(message -> message.path("tool_call_id").equals(call.path("id")))
        .map(message -> message.path("content").asText())
        .collect(Collectors.joining());
  }

  int callsMade() {
    return messages("assistant").mapToInt(message -> message.path("tool_calls").size()).sum();
  }

  /** The agent's last words if the customer has just answered them, and otherwise nothing. */
  String justAnswered() {
    JsonNode messages = request.path("messages");
    boolean answered = messages.path(messages.size() - 1).path("role").asText().equals("user");
    return answered ? messages.path(messages.size() - 2).path("content").asText() : "";
  }

  /** Whether the customer has just said yes to these words. */
  boolean justAgreedTo(String proposal) {
    JsonNode messages = request.path("messages");
    String reply = messages.path(messages.size() - 1).path("content").asText();
    return justAnswered().equals(proposal) && Answer.in(Utterance.of(reply)) == Answer.YES;
  }

  JsonNode schemaOf(String tool) {
    return request
        .path("tools")
        .valueStream()
        .map(offered -> offered.path("function"))
        .filter(function -> function.path("name").asText().equals(tool))
        .findFirst()
        .orElseThrow()
        .path("parameters");
  }

  static ObjectNode say(String text) {
    return Json.object().put("role", "assistant").put("content", text);
  }

  ObjectNode call(List<Invocation> calls) {
    ObjectNode message = Json.object().put("role", "assistant");
    for (Invocation call : calls) {
      ArrayNode made = message.withArrayProperty("tool_calls");
      String id = "call" + (callsMade() + made.size());
      made.addObject()
          .put("id", id)
          .put("type", "function")
          .putObject("function")
          .put("name", call.name())
          .put("arguments", call.arguments().toString());
    }
    return message;
  }
}
