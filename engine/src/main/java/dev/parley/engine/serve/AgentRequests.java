package dev.parley.engine.serve;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.serve.AgentSettings.Protocol;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.Future;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a deployed agent's requests from the user's settings, which it checks when it is made. */
final class AgentRequests {
  private static final Pattern HEADER = Pattern.compile("([\\w-]+):\\s*([ -~]+)");
  private static final Pattern SECRET_NAME =
      Pattern.compile("(?i)auth|key|token|secret|cookie|password");
  private static final Set<String> NOT_IN_HEADERS =
      Set.of("message", "messages", "policy", "customer");

  private final HttpUrl address;
  private final Protocol protocol;
  private final @Nullable BodyTemplate body;
  private final BodyTemplate headers;
  private final @Nullable ReplyPath replyPath;

  AgentRequests(AgentSettings settings, Variables variables) {
    this.address = settings.address();
    this.protocol = settings.spoken();
    this.body =
        settings.body() == null
            ? null
            : new BodyTemplate("--agent-body", settings.body(), variables);
    this.headers = headersOf(settings.headers(), variables);
    this.replyPath = settings.replyPath() == null ? null : new ReplyPath(settings.replyPath());
    if (protocol == Protocol.HTTP
        && body != null
        && !body.uses("message")
        && !body.uses("messages")) {
      throw new BadInputException(
          "--agent-body needs {{message}} or {{messages}}, or the agent would not hear the customer.");
    }
  }

  private static BodyTemplate headersOf(List<String> given, Variables variables) {
    ObjectNode byName = Json.object();
    for (String header : given) {
      Matcher parts = HEADER.matcher(header.strip());
      if (!parts.matches()) {
        throw new BadInputException(
            "--agent-header is one line of ASCII, such as 'X-Tenant: acme'.");
      }
      if (SECRET_NAME.matcher(parts.group(1)).find() && !parts.group(2).contains("{{")) {
        throw new BadInputException(
            "A key on the command line ends up in logs. Put it in a variable, and give --agent-header '%s: {{env.NAME}}'."
                .formatted(parts.group(1)));
      }
      byName.put(parts.group(1), parts.group(2));
    }
    BodyTemplate template = new BodyTemplate("--agent-header", byName, variables);
    if (template.names().stream()
        .anyMatch(name -> NOT_IN_HEADERS.contains(name) || name.startsWith("reply."))) {
      throw new BadInputException(
          "--agent-header may hold only {{conversation_id}}, {{turn}}, {{mcp_url}} and {{env.NAME}}.");
    }
    if (template.secrets().stream().anyMatch(secret -> !secret.matches("[ -~]+"))) {
      throw new BadInputException(
          "A variable in --agent-header holds a line break or a character outside ASCII.");
    }
    return template;
  }

  Protocol protocol() {
    return protocol;
  }

  Stream<String> secrets() {
    return Stream.concat(Stream.ofNullable(body), Stream.of(headers))
        .flatMap(template -> template.secrets().stream());
  }

  /** False if the agent could not tell two conversations apart by what it is sent. */
  boolean namesTheConversation() {
    return protocol != Protocol.HTTP
        || requireNonNull(body).namesTheConversation()
        || headers.namesTheConversation()
        || address.target().contains(BodyTemplate.CONVERSATION);
  }

  /**
   * Gives what starts the protocol for each conversation.
   *
   * @param get fetches a path from the agent's server, as an A2A agent's card must be
   */
  Future<Supplier<AgentProtocol>> discover(Function<String, Future<AgentProtocol.Response>> get) {
    String target = address.target();
    return switch (protocol) {
      case PARLEY -> Future.succeededFuture(() -> new ParleyProtocol(target, replyPath));
      case HTTP ->
          Future.succeededFuture(
              () -> new TemplateProtocol(target, requireNonNull(body), replyPath));
      case OPENAI -> Future.succeededFuture(() -> new OpenAiProtocol(chatTarget(), body));
      case A2A -> card(get).map(found -> () -> new A2aProtocol(found));
    };
  }

  /** A base URL will do, as it does for OpenAI's clients. */
  private String chatTarget() {
    return address.path().endsWith("/v1")
        ? address.at(address.path() + OpenAiProtocol.PATH, address.query()).target()
        : address.target();
  }

  /** The card is at the address, below it, or at its server's root. */
  private Future<A2aProtocol.Interface> card(Function<String, Future<AgentProtocol.Response>> get) {
    String path = address.path();
    Future<AgentProtocol.Response> card =
        path.endsWith(".json")
            ? get.apply(address.target())
            : get.apply(path + A2aProtocol.CARD)
                .recover(
                    cause ->
                        !path.isEmpty()
                                && cause instanceof ModelFailure failure
                                && failure.kind() == ModelFailure.Kind.CONFIGURATION
                            ? get.apply(A2aProtocol.CARD)
                            : Future.failedFuture(cause));
    return card.map(
        found ->
            A2aProtocol.Interface.in(found.json())
                .orElseThrow(
                    () ->
                        new ModelFailure(
                            ModelFailure.Kind.CONFIGURATION,
                            "The agent's A2A card offers neither JSON-RPC nor HTTP+JSON of version 1.0, or is no card. Check --agent-url.")));
  }

  /** The request with the conversation's id and the user's headers. */
  AgentProtocol.Request completed(AgentProtocol.Request request, AgentProtocol.Turn turn) {
    Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    all.putAll(request.headers());
    all.put(CallRouter.HEADER, turn.conversationId());
    if (protocol != Protocol.PARLEY) {
      all.put("X-Parley-Mcp-Url", turn.mcpUrl());
      all.put(CallRouter.TRACE, CallRouter.traceOf(turn.conversationId()));
    }
    headers
        .filled(turn, MissingNode.getInstance())
        .properties()
        .forEach(header -> all.put(header.getKey(), header.getValue().asText()));
    return new AgentProtocol.Request(
        request.target().replace(BodyTemplate.CONVERSATION, turn.conversationId()),
        all,
        request.body());
  }
}
