package dev.parley.engine.agents;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Serves a test agent on loopback. It tells tasks apart by who is signed in and how they open. */
public final class AgentServer implements AutoCloseable {
  private static final Pattern CUSTOMER = Pattern.compile("CUST\\d+");

  private final HttpServer server;
  private final Map<String, Task> byOpening;
  private final BiFunction<Task, Chat, ObjectNode> agent;

  public AgentServer(List<Task> tasks, BiFunction<Task, Chat, ObjectNode> agent)
      throws IOException {
    this.agent = agent;
    this.byOpening =
        tasks.stream()
            .collect(
                Collectors.toMap(
                    task -> key(task.userScenario().text(), task.customerScript().firstLine()),
                    task -> task));
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
    server.createContext("/", this::answer);
    server.start();
  }

  public String llmArgs() {
    return "{\"api_base\": \"http://127.0.0.1:"
        + server.getAddress().getPort()
        + "/v1\", \"api_key\": \"none\"}";
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    Chat chat = new Chat(Json.MAPPER.readTree(exchange.getRequestBody()));
    Task task =
        byOpening.get(key(chat.text("system"), chat.text("user").lines().findFirst().orElse("")));
    ObjectNode reply = Json.object();
    reply
        .putArray("choices")
        .addObject()
        .put("finish_reason", "stop")
        .set("message", task == null ? Chat.say("OK") : agent.apply(task, chat));
    byte[] body = reply.toString().getBytes(UTF_8);
    exchange.sendResponseHeaders(200, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  private static String key(String naming, String opening) {
    return CUSTOMER.matcher(naming).results().map(MatchResult::group).findFirst().orElse("")
        + opening;
  }
}
