package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tool calls as a person types them in a terminal. */
final class TypedCalls {
  private static final Pattern PAIR =
      Pattern.compile("\\G\\s*(\\w+)=(?:\"([^\"]*)\"|'([^']*)'|(\\[.*?](?=\\s+\\w+=|\\s*$)|\\S*))");

  private TypedCalls() {}

  static ToolSpec find(List<ToolSpec> tools, String name) {
    return tools.stream()
        .filter(tool -> tool.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "There is no command or tool " + name + ". See /help and /tools."));
  }

  /** From a JSON object, or from pairs such as {@code amount=500 city="New Delhi"}. */
  static ToolCall read(ToolSpec tool, String typed, String id) {
    if (typed.startsWith("{")) {
      return ToolCall.of(id, tool.name(), JsonInput.read("The arguments", typed, ObjectNode.class));
    }
    ObjectNode arguments = Json.object();
    int end = 0;
    for (Matcher pair = PAIR.matcher(typed); pair.find(); end = pair.end()) {
      String text =
          Stream.of(pair.group(2), pair.group(3), pair.group(4))
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow();
      arguments.set(
          pair.group(1), value(text, tool.parameters().path("properties").path(pair.group(1))));
    }
    if (end < typed.length()) {
      throw new BadInputException(
          "Write each argument as name=value, with quotes around spaces. /tools "
              + tool.name()
              + " lists them.");
    }
    return ToolCall.of(id, tool.name(), arguments);
  }

  private static JsonNode value(String text, JsonNode schema) {
    String type = schema.path("type").asText();
    if (type.equals("array") && !text.startsWith("[")) {
      return Json.MAPPER
          .createArrayNode()
          .addAll(
              Arrays.stream(text.split(",", -1))
                  .map(item -> value(item.strip(), schema.path("items")))
                  .toList());
    }
    try {
      return type.equals("string")
          ? TextNode.valueOf(text)
          : JsonInput.read("", text, JsonNode.class);
    } catch (BadInputException notJson) {
      return TextNode.valueOf(text);
    }
  }

  static String list(List<ToolSpec> tools) {
    return tools.isEmpty()
        ? "You have no tools."
        : tools.stream().map(TypedCalls::signature).collect(Collectors.joining("\n"));
  }

  static String describe(ToolSpec tool) {
    return signature(tool)
        + "\n  "
        + tool.description()
        + tool.parameters()
            .path("properties")
            .propertyStream()
            .map(
                one ->
                    "\n  "
                        + one.getKey()
                        + ": "
                        + one.getValue().path("description").asText("")
                        + (one.getValue().has("enum") ? " " + one.getValue().get("enum") : ""))
            .collect(Collectors.joining());
  }

  /** Optional arguments are in brackets. */
  private static String signature(ToolSpec tool) {
    List<String> required =
        tool.parameters().path("required").valueStream().map(JsonNode::asText).toList();
    return "/"
        + tool.name()
        + tool.parameters()
            .path("properties")
            .propertyStream()
            .map(Map.Entry::getKey)
            .map(name -> required.contains(name) ? " " + name + "=" : " [" + name + "=]")
            .collect(Collectors.joining());
  }
}
