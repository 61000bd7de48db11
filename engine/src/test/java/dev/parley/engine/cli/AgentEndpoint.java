package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import io.modelcontextprotocol.client.McpSyncClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** An HTTP server on loopback that stands for a deployed agent. */
final class AgentEndpoint implements AutoCloseable {
  record Request(
      String method, String path, com.sun.net.httpserver.Headers headers, JsonNode body) {}

  record Answer(int status, String type, String body) {
    static Answer json(Object value) {
      return new Answer(200, "application/json", Json.text(value));
    }
  }

  final List<Request> requests = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final com.sun.net.httpserver.HttpServer server;

  AgentEndpoint(Function<Request, Answer> agent) throws IOException {
    server =
        com.sun.net.httpserver.HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 10);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            Request request =
                new Request(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders(),
                    Json.MAPPER.readTree(exchange.getRequestBody()));
            requests.add(request);
            Answer answer = agent.apply(request);
            exchange.getResponseHeaders().add("Content-Type", answer.type());
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
          }
        });
    server.setExecutor(threads);
    server.start();
  }

  String url(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }

  /** The one of the shell's tasks that this conversation is on. */
  static Task taskOf(List<Message> transcript) {
    return Shell.allTasks().stream()
        .filter(task -> transcript.contains(Message.customer(task.customerScript().firstLine())))
        .findFirst()
        .orElseThrow();
  }

  /** Makes the solution's next calls at this MCP address, and returns its next words. */
  static String solve(List<Message> transcript, String mcpUrl) {
    Task task = taskOf(transcript);
    try (McpSyncClient mcp = McpClients.connect(mcpUrl)) {
      Message next = ModelServer.reference().next(task, transcript);
      while (next instanceof Message.Calls made) {
        transcript.add(made);
        made.calls().forEach(call -> transcript.add(McpClients.call(mcp, call)));
        next = ModelServer.reference().next(task, transcript);
      }
      transcript.add(next);
      return ((Message.Text) next).text();
    }
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
