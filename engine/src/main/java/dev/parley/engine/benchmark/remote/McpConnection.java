package dev.parley.engine.benchmark.remote;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.command.Version;
import dev.parley.value.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of an MCP client that lists tools and calls them. */
final class McpConnection implements Connection {
  private static final String VERSION = "2025-11-25";
  private static final Duration LEAST_TO_START = Duration.ofMinutes(2);
  private static final int MAX_PAGES = 100;

  private final Transport transport;
  private final Peer peer;
  private final AtomicLong ids = new AtomicLong();

  private McpConnection(Transport transport, Peer peer) {
    this.transport = transport;
    this.peer = peer;
  }

  /** Shakes hands. A process gets longer than a call does, as it may have much to load. */
  static CompletableFuture<Connection> open(Transport transport, Peer peer) {
    McpConnection connection = new McpConnection(transport, peer);
    ObjectNode hello = Json.object().put("protocolVersion", VERSION);
    hello.putObject("capabilities");
    hello.putObject("clientInfo").put("name", "parley").put("version", Version.number());
    Duration patience =
        transport instanceof ChildProcess
            ? Collections.max(List.of(peer.timeout(), LEAST_TO_START))
            : peer.timeout();
    return connection
        .result("initialize", hello, patience)
        .thenCompose(
            result -> {
              transport.agreed(result.path("protocolVersion").asText(VERSION));
              String done = "notifications/initialized";
              return peer.within(peer.timeout(), done, transport.send(message(done)));
            })
        .<Connection>thenApply(sent -> connection)
        .exceptionallyCompose(
            thrown -> {
              transport.close();
              return failedFuture(thrown);
            });
  }

  @Override
  public CompletableFuture<List<RemoteTool>> tools() {
    return toolsFrom(Json.object(), new ArrayList<>(), 1);
  }

  private CompletableFuture<List<RemoteTool>> toolsFrom(
      ObjectNode cursor, List<RemoteTool> found, int page) {
    return result("tools/list", cursor, peer.timeout())
        .thenCompose(
            result -> {
              peer.secrets()
                  .redact(result.path("tools"))
                  .forEach(tool -> RemoteTool.from(tool).ifPresent(found::add));
              String next = result.path("nextCursor").asText("");
              if (next.isEmpty()) {
                return completedFuture(found);
              }
              if (page == MAX_PAGES) {
                throw peer.failure("lists more than " + MAX_PAGES + " pages of tools", false);
              }
              return toolsFrom(Json.object().put("cursor", next), found, page + 1);
            });
  }

  @Override
  public CompletableFuture<Output> call(String tool, ObjectNode arguments, ObjectNode meta) {
    ObjectNode params = Json.object().put("name", tool);
    params.set("arguments", arguments);
    params.set("_meta", meta);
    return peer.within(peer.timeout(), tool, transport.send(request("tools/call", params)))
        .thenApply(response -> output(tool, response));
  }

  /**
   * Some servers report a tool's refusal as an error of the protocol, so the agent is shown both.
   */
  private Output output(String tool, JsonNode response) {
    if (response.hasNonNull("error")) {
      return new Output(
          peer.masked("Error: " + response.at("/error/message").asText()), true, true);
    }
    JsonNode result = response.path("result");
    if (!result.isObject()) {
      throw peer.failure("answered " + tool + " with neither a result nor an error", true);
    }
    String content =
        result.path("content").isEmpty() && result.hasNonNull("structuredContent")
            ? Json.text(result.get("structuredContent"))
            : result
                .path("content")
                .valueStream()
                .map(McpConnection::textOf)
                .collect(Collectors.joining("\n"));
    return new Output(peer.masked(content), result.path("isError").asBoolean());
  }

  private static String textOf(JsonNode block) {
    return Stream.of("/text", "/resource/text", "/uri")
        .map(block::at)
        .filter(JsonNode::isTextual)
        .map(JsonNode::textValue)
        .findFirst()
        .orElseGet(() -> "[" + block.path("type").asText() + " left out]");
  }

  private CompletableFuture<JsonNode> result(String method, ObjectNode params, Duration limit) {
    return peer.within(limit, method, transport.send(request(method, params)))
        .thenApply(
            response -> {
              if (!response.path("result").isObject()) {
                String why = peer.quoted(response.at("/error/message").asText("no result"));
                throw peer.failure(
                    (method.equals("initialize") ? "cannot be used" : "refused " + method)
                        + ": "
                        + why,
                    false);
              }
              return response.get("result");
            });
  }

  private ObjectNode request(String method, ObjectNode params) {
    return message(method).put("id", ids.incrementAndGet()).set("params", params);
  }

  private static ObjectNode message(String method) {
    return Json.object().put("jsonrpc", "2.0").put("method", method);
  }

  @Override
  public boolean isOpen() {
    return transport.isOpen();
  }

  @Override
  public void close() {
    transport.close();
  }
}
