package dev.parley.engine.benchmark.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.http.SseParser;
import dev.parley.value.Json;
import io.vertx.core.http.HttpMethod;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One session with an MCP server over Streamable HTTP. */
final class StreamableHttp implements Transport {
  private static final String SESSION = "Mcp-Session-Id";

  private final Http http;
  private final Peer peer;
  private final Map<String, String> headers = new ConcurrentHashMap<>();
  private final Consumer<CompletableFuture<?>> closing;

  /** {@code closing} is told of the request that ends the session. */
  StreamableHttp(
      Http http, Peer peer, String conversation, Consumer<CompletableFuture<?>> closing) {
    this.http = http;
    this.peer = peer;
    this.closing = closing;
    headers.put("Content-Type", "application/json");
    headers.put("Accept", "application/json, text/event-stream");
    headers.put(Connection.CONVERSATION_HEADER, conversation);
  }

  @Override
  public CompletableFuture<JsonNode> send(ObjectNode message) {
    String method = message.path("method").asText();
    Http.Request request =
        request(message.at("/params/name").asText(method), HttpMethod.POST, Json.text(message));
    CompletableFuture<JsonNode> streamed = new CompletableFuture<>();
    SseParser events =
        new SseParser(
            data -> {
              JsonNode event = Json.treeOrMissing(new String(data, UTF_8));
              if (answers(event, message)) {
                streamed.complete(event);
              }
            });
    CompletableFuture<JsonNode> whole =
        http.send(request, events::accept)
            .thenApply(
                response -> {
                  events.end();
                  Optional.ofNullable(response.headers().get(SESSION))
                      .ifPresent(id -> headers.put(SESSION, id));
                  return streamed.isDone() ? streamed.join() : read(message, request, response);
                });
    // A server need not end a stream once it has answered. The handshake waits for its headers.
    return method.equals("initialize") ? whole : whole.applyToEither(streamed, first -> first);
  }

  private JsonNode read(ObjectNode message, Http.Request request, Http.Response response) {
    JsonNode body = Json.treeOrMissing(response.body());
    if (message.has("id") ? answers(body, message) : response.status() < 300) {
      return body;
    }
    if (response.status() >= 400) {
      throw http.refusal(request, response, false);
    }
    throw peer.failure(
        "answered %s with something that is not MCP: %s"
            .formatted(request.name(), peer.quoted(response.body())),
        true);
  }

  private static boolean answers(JsonNode response, ObjectNode request) {
    return response.has("id")
        && !response.has("method")
        && response.get("id").asText().equals(request.path("id").asText());
  }

  private Http.Request request(String name, HttpMethod method, @Nullable String body) {
    return new Http.Request(name, method, http.base(), new TreeMap<>(headers), body);
  }

  @Override
  public void agreed(String version) {
    headers.put("MCP-Protocol-Version", version);
  }

  @Override
  public void close() {
    if (headers.containsKey(SESSION)) {
      closing.accept(http.send(request("the goodbye", HttpMethod.DELETE, null), chunk -> {}));
    }
  }
}
