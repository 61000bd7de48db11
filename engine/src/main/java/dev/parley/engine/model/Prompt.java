package dev.parley.engine.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.dialect.ToolChoice;
import dev.parley.engine.model.http.WireJson;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A system prompt and tools, encoded once for all the conversations that share them. Thread-safe.
 */
public final class Prompt {
  private final Endpoint endpoint;
  private final String system;
  private final @Nullable ToolChoice choice;
  private final List<ToolSpec> tools;
  private final Map<ServerQuirks, byte[]> heads = new ConcurrentHashMap<>(2);

  Prompt(Endpoint endpoint, String system, List<ToolSpec> tools, ToolChoice choice) {
    this.endpoint = endpoint;
    this.system = system;
    this.choice = tools.isEmpty() ? null : choice;
    this.tools =
        endpoint.routing().isNamed("gemini")
            ? tools.stream().map(Prompt::forGemini).toList()
            : List.copyOf(tools);
  }

  /**
   * Starts one conversation.
   *
   * @param party whom the model plays
   * @param suffix added to the system prompt as it is, for this conversation alone
   * @param seed sent to the providers that take one
   */
  public History open(Party party, String suffix, @Nullable Long seed) {
    return new History(this, party, suffix, seed);
  }

  /** A history of one question, as a judge is asked. */
  public History ask(String question) {
    History history = open(Party.AGENT, "", null);
    history.add(Message.customer(question));
    return history;
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  /** A short exchange with the shape of a real one, so that it meets the same objections. */
  History probe() {
    History history = open(Party.AGENT, "", 1L);
    history.add(Message.agent("Hello."));
    history.add(
        Message.customer(
            "This is a connection test. "
                + (tools.isEmpty()
                    ? "Reply with the word OK."
                    : "Call the tool "
                        + tools.get(0).name()
                        + " once, with made-up arguments. It will not be run.")));
    return history;
  }

  byte[] head(ServerQuirks quirks) {
    return heads.computeIfAbsent(
        quirks,
        key ->
            endpoint
                .dialect()
                .head(system, tools, endpoint.fields().toSend(Json.object(), quirks))
                .getBytes(UTF_8));
  }

  /** The length of the system prompt and the tools. */
  long characters() {
    return (long) system.length() + Json.text(tools).length();
  }

  /** Gemini takes an enum only of strings, so other values are listed in the description. */
  private static ToolSpec forGemini(ToolSpec tool) {
    ObjectNode schema = tool.parameters().deepCopy();
    describeEnums(schema);
    return new ToolSpec(tool.name(), tool.description(), schema);
  }

  private static void describeEnums(JsonNode node) {
    if (node instanceof ObjectNode schema
        && schema.path("enum") instanceof ArrayNode values
        && !values.valueStream().allMatch(JsonNode::isTextual)) {
      schema.remove("enum");
      schema.put(
          "description",
          (WireJson.text(schema.path("description")) + " One of " + values + ".").strip());
    }
    node.forEach(Prompt::describeEnums);
  }

  String bridge(String suffix) {
    return endpoint.dialect().bridge(system, suffix);
  }

  @Nullable ToolChoice choice() {
    return choice;
  }
}
