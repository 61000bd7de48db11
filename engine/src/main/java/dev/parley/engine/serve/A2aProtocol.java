package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.LoggedMessages;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.model.http.WireJson;
import dev.parley.value.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Agent2Agent: versions 1.0 and 0.3 over JSON-RPC, and 1.0 over plain HTTP. */
final class A2aProtocol implements AgentProtocol {
  static final String CARD = "/.well-known/agent-card.json";

  /** How an agent's card says that it is reached. */
  record Interface(String target, boolean rpc, boolean version1, String tenant) {
    /**
     * Only the path is taken from the card. Its host may be a public name of the agent, such as the
     * one in production, and the key must go only where the user sent it.
     */
    static Optional<Interface> in(JsonNode card) {
      String usualVersion =
          card.path("protocolVersion").asText(card.has("supportedInterfaces") ? "1" : "0");
      return Stream.of(
              card.path("supportedInterfaces").valueStream(),
              Stream.of(card),
              card.path("additionalInterfaces").valueStream())
          .flatMap(Function.identity())
          .flatMap(offered -> of(offered, usualVersion).stream())
          .findFirst();
    }

    private static Optional<Interface> of(JsonNode offered, String usualVersion) {
      String binding =
          LoggedMessages.field(offered, "protocolBinding", "transport", "preferredTransport")
              .asText("JSONRPC");
      boolean rpc = binding.equalsIgnoreCase("JSONRPC");
      boolean version1 = !offered.path("protocolVersion").asText(usualVersion).startsWith("0");
      return HttpUrl.parse(offered.path("url").asText())
          .filter(url -> rpc || (version1 && binding.equalsIgnoreCase("HTTP+JSON")))
          .map(
              url ->
                  new Interface(
                      rpc ? url.target() : url.path() + "/message:send",
                      rpc,
                      version1,
                      offered.path("tenant").asText()));
    }
  }

  private final Interface agent;
  private final Set<JsonNode> artifactsSeen = new HashSet<>();
  private @Nullable String contextId;

  /** Of a task that waits for the customer's answer. */
  private @Nullable String taskId;

  A2aProtocol(Interface agent) {
    this.agent = agent;
  }

  @Override
  public Request request(Turn turn) {
    ObjectNode params = Json.object();
    ObjectNode message = params.putObject("message").put("messageId", UUID.randomUUID().toString());
    ObjectNode part = message.putArray("parts").addObject().put("text", turn.message());
    message.put("role", agent.version1() ? "ROLE_USER" : "user");
    Optional.ofNullable(contextId).ifPresent(id -> message.put("contextId", id));
    Optional.ofNullable(taskId).ifPresent(id -> message.put("taskId", id));
    message
        .putObject("metadata")
        .put(CallRouter.META_KEY, turn.conversationId())
        .put("parley/mcp_url", turn.mcpUrl())
        .put("parley/customer", turn.context().customer());
    if (!agent.version1()) {
      message.put("kind", "message");
      part.put("kind", "text");
      params.putObject("configuration").put("blocking", true);
    } else if (!agent.tenant().isEmpty()) {
      params.put("tenant", agent.tenant());
    }
    ObjectNode rpc =
        Json.object()
            .put("jsonrpc", "2.0")
            .put("id", turn.number())
            .put("method", agent.version1() ? "SendMessage" : "message/send");
    return new Request(
        agent.target(),
        Map.of("A2A-Version", agent.version1() ? "1.0" : "0.3"),
        agent.rpc() ? rpc.set("params", params) : params);
  }

  @Override
  public Outcome read(Response response, int place) {
    if (response.json().hasNonNull("error")) {
      // JSON-RPC's form of an HTTP 500.
      throw new ModelFailure(
          ModelFailure.Kind.CONVERSATION,
          "it answered with an error: " + response.json().get("error"));
    }
    JsonNode result = agent.rpc() ? response.json().path("result") : response.json();
    JsonNode answer = agent.version1() ? LoggedMessages.field(result, "task", "message") : result;
    contextId = answer.path("contextId").asText(contextId);
    if (answer.has("parts")) {
      return AgentProtocol.words(textOf(Stream.of(answer)));
    }
    JsonNode status = answer.path("status");
    String state =
        status
            .path("state")
            .asText()
            .toLowerCase(Locale.ROOT)
            .replace("task_state_", "")
            .replace('_', '-');
    taskId = state.endsWith("-required") ? answer.path("id").asText() : null;
    // A task that goes on keeps the artifacts of its earlier turns.
    List<JsonNode> fresh =
        answer.path("artifacts").valueStream().filter(artifactsSeen::add).toList();
    String words = textOf(Stream.concat(fresh.stream(), Stream.of(status.path("message"))));
    return switch (state) {
      case "completed", "input-required", "auth-required", "rejected" -> AgentProtocol.words(words);
      case "failed", "canceled" ->
          new Outcome.Broken(
              "The agent's task ended as " + state + ". " + WireJson.excerpt(words, 200));
      default ->
          throw new Unreadable(
              "The agent must answer with an A2A message, or with a task that has ended or waits for input.");
    };
  }

  /** Some agents give the same words as an artifact and as the status. */
  private static String textOf(Stream<JsonNode> messages) {
    return messages
        .map(
            one ->
                one.path("parts")
                    .valueStream()
                    .map(part -> WireJson.text(part.path("text")))
                    .collect(Collectors.joining()))
        .filter(text -> !text.isBlank())
        .distinct()
        .collect(Collectors.joining("\n\n"));
  }
}
