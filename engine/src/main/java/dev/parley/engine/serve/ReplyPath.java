package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.Outcome;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A place in an agent's JSON, such as {@code output.text} or {@code messages[-1].content}. A
 * negative index counts from the end, and {@code *} takes every element.
 */
record ReplyPath(String path) {
  private static final Pattern BREAK = Pattern.compile("^\\$|[./\\[\\]]+");

  /** What is there, without nulls. */
  Stream<JsonNode> in(JsonNode json) {
    Stream<JsonNode> found = Stream.of(json);
    for (String step : BREAK.splitAsStream(path).filter(part -> !part.isEmpty()).toList()) {
      found =
          found.flatMap(
              node -> step.equals("*") ? node.valueStream() : Stream.of(child(node, step)));
    }
    return found.filter(node -> !node.isMissingNode() && !node.isNull());
  }

  private static JsonNode child(JsonNode node, String step) {
    if (!node.isArray() || !step.matches("-?\\d{1,9}")) {
      return node.path(step);
    }
    int index = Integer.parseInt(step);
    return node.path(index < 0 ? node.size() + index : index);
  }

  /**
   * Several messages of one answer are joined as paragraphs, and a stream's pieces as they come.
   */
  Outcome wordsIn(AgentProtocol.Response response) {
    List<String> words =
        response.documents().stream()
            .flatMap(this::in)
            .filter(JsonNode::isTextual)
            .map(JsonNode::textValue)
            .toList();
    if (words.isEmpty()) {
      throw new AgentProtocol.Unreadable(
          "The agent's answer has no text at " + path + ", which --agent-reply names.");
    }
    return AgentProtocol.words(String.join(response.isStream() ? "" : "\n\n", words));
  }
}
