package dev.parley.engine.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.dialect.InlineReasoning;
import dev.parley.engine.model.http.WireJson;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads messages that another program wrote, in the shapes of OpenAI's Chat Completions and
 * Responses and of Anthropic's Messages. One list may mix them.
 */
public final class LoggedMessages {
  private static final Set<String> CUSTOMER = Set.of("user", "human", "customer");
  private static final Set<String> AGENT = Set.of("assistant", "ai", "agent", "bot");
  private static final Set<String> CALL_BLOCKS =
      Set.of("tool_use", "mcp_tool_use", "server_tool_use");
  private static final Set<String> UNSEEN_BLOCKS =
      Set.of("thinking", "redacted_thinking", "reasoning");
  private static final Pattern ERROR = Pattern.compile("(?i)\\s*error\\b ?[:!-]");

  private final List<Message> messages = new ArrayList<>();
  private final List<String> instructions = new ArrayList<>();
  private final List<ToolCall> unanswered = new ArrayList<>();

  /**
   * @throws BadInputException naming the message, counted from 1, that cannot be read
   */
  public LoggedMessages(Iterable<JsonNode> logged) {
    int number = 0;
    for (JsonNode message : logged) {
      number++;
      try {
        read(message);
      } catch (BadInputException e) {
        throw new BadInputException("message " + number + " " + e.getMessage(), e);
      }
    }
  }

  /** Each result follows the calls that it answers, as in a transcript of ours. */
  public List<Message> messages() {
    return List.copyOf(messages);
  }

  /** The text of the system messages. */
  public String instructions() {
    return String.join("\n\n", instructions);
  }

  /** Many back ends say no in a result that they do not mark as an error. */
  public static boolean readsAsRefusal(String result) {
    JsonNode json = Json.treeOrMissing(result);
    JsonNode error = json.path("error");
    return ERROR.matcher(result).lookingAt()
        || !error.isEmpty()
        || (error.isTextual() && !error.textValue().isEmpty())
        || error.booleanValue()
        || Stream.of("ok", "success").map(json::path).anyMatch(BooleanNode.FALSE::equals);
  }

  /** The first of these fields that is there and is not null. */
  public static JsonNode field(JsonNode object, String... names) {
    return Stream.of(names)
        .filter(object::hasNonNull)
        .map(object::get)
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  /** A string as it is, a list of content blocks as their text, and anything else as JSON. */
  public static String textOf(JsonNode content) {
    if (content.isMissingNode() || content.isNull()) {
      return "";
    }
    if (content.isArray()
        && !content.isEmpty()
        && content.valueStream().allMatch(block -> block.path("text").isTextual())) {
      return content
          .valueStream()
          .map(block -> block.get("text").textValue())
          .collect(Collectors.joining("\n"));
    }
    return content.isTextual() ? content.textValue() : content.toString();
  }

  /** Arguments may be an object, or a string that holds one. */
  public static ToolCall call(String id, String name, JsonNode arguments) {
    if (textOf(arguments).isBlank()) {
      return ToolCall.of(id, name, Json.object());
    }
    JsonNode parsed =
        arguments.isTextual() ? WireJson.parseOrMissing(arguments.textValue()) : arguments;
    return parsed instanceof ObjectNode object
        ? ToolCall.of(id, name, object)
        : ToolCall.malformed(id, name, textOf(arguments));
  }

  private void read(JsonNode message) {
    String role = field(message, "role", "type").asText().strip().toLowerCase(Locale.ROOT);
    if (role.equals("system") || role.equals("developer")) {
      instructions.add(textOf(message.path("content")));
    } else if (Set.of("tool", "function", "function_call_output").contains(role)) {
      addResult(message);
    } else if (role.equals("function_call")) {
      addCalls(List.of(callIn(message, 0)), "");
    } else if (CUSTOMER.contains(role) || AGENT.contains(role)) {
      readTurn(AGENT.contains(role) ? Party.AGENT : Party.CUSTOMER, message);
    } else if (!role.equals("reasoning")) {
      throw new BadInputException(
          role.isEmpty()
              ? "has no role"
              : "has the role \"%s\", which is none of system, user, assistant and tool"
                  .formatted(WireJson.excerpt(role, 40)));
    }
  }

  private void readTurn(Party party, JsonNode message) {
    if (Stream.of("content", "tool_calls", "function_call", "refusal").noneMatch(message::has)) {
      throw new BadInputException("has no content");
    }
    List<String> words = new ArrayList<>();
    List<ToolCall> calls = new ArrayList<>();
    JsonNode content = field(message, "content", "refusal");
    for (JsonNode block : content.isArray() ? content : List.of(content)) {
      String type = block.path("type").asText();
      if (CALL_BLOCKS.contains(type)) {
        calls.add(callIn(block, calls.size()));
      } else if (type.endsWith("tool_result")) {
        // A tool that the provider ran has its call and its result in one message.
        if (!calls.isEmpty()) {
          addCalls(calls, String.join("\n", words));
          calls.clear();
          words.clear();
        }
        addResult(block);
      } else if (!UNSEEN_BLOCKS.contains(type) && !block.isMissingNode()) {
        JsonNode text = block.isObject() ? field(block, "text", "refusal") : block;
        if (text.isValueNode()) {
          words.add(text.asText());
        } else if (!type.endsWith("text")) {
          words.add("[" + (type.isEmpty() ? "attachment" : type) + "]");
        }
      }
    }
    JsonNode listed = field(message, "tool_calls", "function_call");
    if (listed.isValueNode()) {
      throw new BadInputException("has tool_calls that are not a list");
    }
    for (JsonNode call : listed.isObject() ? List.of(listed) : listed) {
      // LangChain lists a call both as a block and here.
      ToolCall read = callIn(call, calls.size());
      if (!calls.contains(read)) {
        calls.add(read);
      }
    }
    String text = String.join("\n", words);
    String said = party == Party.AGENT ? InlineReasoning.removeFrom(text) : text;
    if (!calls.isEmpty()) {
      addCalls(calls, said);
    } else if (!said.isBlank()) {
      messages.add(new Message.Text(party, said));
    }
  }

  private ToolCall callIn(JsonNode call, int place) {
    JsonNode function = call.path("function").isObject() ? call.get("function") : call;
    if (!function.path("name").isTextual()) {
      throw new BadInputException("has a tool call with no name");
    }
    return call(
        field(call, "call_id", "id").asText("call_" + messages.size() + "_" + place),
        function.get("name").textValue(),
        field(function, "arguments", "input", "args"));
  }

  private void addCalls(List<ToolCall> calls, String aside) {
    messages.add(new Message.Calls(Party.AGENT, calls, aside.isBlank() ? null : aside));
    unanswered.addAll(calls);
  }

  /** A result with no id answers the earliest open call of its name, or else the earliest. */
  private void addResult(JsonNode result) {
    JsonNode id = field(result, "tool_call_id", "tool_use_id", "call_id");
    List<ToolCall> fitting =
        unanswered.stream()
            .filter(
                call ->
                    id.isMissingNode()
                        ? result.path("name").asText(call.name()).equals(call.name())
                        : id.asText().equals(call.id()))
            .toList();
    if (fitting.isEmpty()) {
      throw new BadInputException("is the result of a call that no earlier message makes");
    }
    ToolCall call = fitting.get(0);
    unanswered.remove(call);
    int at = messages.size();
    while (!(messages.get(at - 1) instanceof Message.Calls made && made.calls().contains(call))) {
      at--;
    }
    while (at < messages.size() && messages.get(at) instanceof Message.Result) {
      at++;
    }
    String content = textOf(field(result, "content", "output"));
    boolean error =
        result.path("is_error").asBoolean()
            || result.path("status").asText().equals("error")
            || readsAsRefusal(content);
    messages.add(at, new Message.Result(Party.AGENT, call.id(), content, error));
  }
}
