package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.value.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tool with which a loop that only calls tools speaks to the customer. A call of it is recorded
 * and scored as an ordinary message.
 */
final class SpeechTool {
  static final String NAME = "say_to_customer";
  static final String OVER = "[The conversation is over.]";
  static final String MISUSED = "Error: " + NAME + " needs a message, as text that is not blank.";

  private static final String LEAVING = "[The customer is leaving. Your next message is the last.]";
  private static final String ARGUMENT = "message";

  private static final String INSTRUCTION =
      "\n\nIn this chat, you write to the customer by calling "
          + NAME
          + ", which returns their reply. Nothing else that you write reaches them. Go on until it says that the conversation is over.";

  private static final ToolSpec SPEC =
      new ToolSpec(NAME, "Sends a message to the customer, and returns their reply.", schema());

  private SpeechTool() {}

  private static ObjectNode schema() {
    ObjectNode schema = Json.object().put("type", "object");
    schema
        .putObject("properties")
        .putObject(ARGUMENT)
        .put("type", "string")
        .put("description", "The words that the customer reads.");
    schema.putArray("required").add(ARGUMENT);
    return schema;
  }

  static AgentContext addedTo(AgentContext usual) {
    if (usual.tools().stream().anyMatch(tool -> tool.name().equals(NAME))) {
      throw ApiError.badRequest("speech_tool cannot be used: the domain has a tool " + NAME + ".");
    }
    return new AgentContext(
        usual.systemPrompt() + INSTRUCTION,
        usual.policy(),
        usual.customer(),
        Stream.concat(usual.tools().stream(), Stream.of(SPEC)).toList());
  }

  /** The message that a call makes; empty if its arguments hold none. */
  static Optional<Message> spoken(JsonNode arguments) {
    return Optional.ofNullable(arguments.path(ARGUMENT).textValue())
        .filter(words -> !words.isBlank())
        .map(Message::agent);
  }

  /**
   * The tool's result.
   *
   * @param followed what the agent is shown after its message
   * @param last the conversation's last message, with any stop token
   */
  static String reply(List<Message> followed, Message last, boolean over) {
    boolean leaving =
        last instanceof Message.Text said
            && said.party() == Party.CUSTOMER
            && StopToken.in(said.text()).isPresent();
    Stream<String> words =
        followed.stream()
            .filter(Message.Text.class::isInstance)
            .map(message -> ((Message.Text) message).text());
    Stream<String> notice = over ? Stream.of(OVER) : leaving ? Stream.of(LEAVING) : Stream.empty();
    return String.join("\n\n", Stream.concat(words, notice).toList());
  }
}
