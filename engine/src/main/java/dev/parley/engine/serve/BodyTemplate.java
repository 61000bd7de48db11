package dev.parley.engine.serve;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.model.LoggedMessages;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * JSON whose strings hold placeholders such as <code>{{message}}</code>. They are filled in the
 * parsed tree, and in one pass, so a customer's words can neither break the JSON nor name a
 * variable.
 */
final class BodyTemplate {
  static final String CONVERSATION = "{{conversation_id}}";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{\\s*([^{}\"\\s]+)\\s*}}");
  private static final String ENV = "env.";
  private static final String REPLY = "reply.";

  private static final Map<String, Function<AgentProtocol.Turn, Object>> VALUES =
      new TreeMap<>(
          Map.of(
              "message", AgentProtocol.Turn::message,
              "messages", turn -> turn.history().stream().map(ChatMessages::written).toList(),
              "conversation_id", AgentProtocol.Turn::conversationId,
              "turn", AgentProtocol.Turn::number,
              "customer", turn -> turn.context().customer(),
              "policy", turn -> turn.context().policy(),
              "mcp_url", AgentProtocol.Turn::mcpUrl));

  private final JsonNode json;
  private final Set<String> names;
  private final Map<String, String> secrets = new HashMap<>();

  /**
   * @throws BadInputException if a placeholder is unknown, or names a variable that is not set
   */
  BodyTemplate(String option, JsonNode json, Variables variables) {
    this.json = json;
    this.names =
        PLACEHOLDER
            .matcher(WireJson.allText(json))
            .results()
            .map(found -> found.group(1))
            .collect(Collectors.toSet());
    for (String name : names) {
      if (name.startsWith(ENV)) {
        String variable = name.substring(ENV.length());
        secrets.put(
            name,
            variables
                .get(variable)
                .orElseThrow(
                    () ->
                        new BadInputException(
                            option + " needs the variable " + variable + ", which is not set.")));
      } else if (!name.startsWith(REPLY) && !VALUES.containsKey(name)) {
        throw new BadInputException(
            "%s has {{%s}}. The placeholders are %s, reply.PATH and env.NAME."
                .formatted(option, name, String.join(", ", VALUES.keySet())));
      }
    }
  }

  boolean uses(String name) {
    return names.contains(name);
  }

  /** Whether the agent can tell from it which conversation a message belongs to. */
  boolean namesTheConversation() {
    return uses("conversation_id")
        || uses("messages")
        || uses("mcp_url")
        || names.stream().anyMatch(name -> name.startsWith(REPLY));
  }

  Set<String> names() {
    return names;
  }

  Collection<String> secrets() {
    return secrets.values();
  }

  /** {@code lastReply} is a missing node in the first turn. */
  JsonNode filled(AgentProtocol.Turn turn, JsonNode lastReply) {
    return filled(
        json,
        name -> {
          if (name.startsWith(REPLY)) {
            return new ReplyPath(name.substring(REPLY.length()))
                .in(lastReply)
                .findFirst()
                .orElse(NullNode.getInstance());
          }
          return Json.tree(
              name.startsWith(ENV)
                  ? requireNonNull(secrets.get(name))
                  : requireNonNull(VALUES.get(name)).apply(turn));
        });
  }

  /** A string that is one placeholder and nothing else takes the value's own type. */
  private static JsonNode filled(JsonNode node, Function<String, JsonNode> value) {
    if (node.isObject()) {
      ObjectNode copy = Json.object();
      node.properties().forEach(field -> copy.set(field.getKey(), filled(field.getValue(), value)));
      return copy;
    }
    if (node.isArray()) {
      return Json.MAPPER
          .createArrayNode()
          .addAll(node.valueStream().map(one -> filled(one, value)).toList());
    }
    if (!node.isTextual()) {
      return node;
    }
    Matcher found = PLACEHOLDER.matcher(node.textValue());
    return found.matches()
        ? value.apply(found.group(1))
        : TextNode.valueOf(
            found.replaceAll(
                one -> Matcher.quoteReplacement(LoggedMessages.textOf(value.apply(one.group(1))))));
  }
}
