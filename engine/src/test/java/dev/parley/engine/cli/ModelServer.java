package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.cli.ScriptedServer.Response;
import dev.parley.engine.model.ChatMessages;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.JsonInput;
import io.vertx.core.Vertx;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A Chat Completions server on loopback whose every answer a test works out from the request. */
final class ModelServer implements AutoCloseable {
  static final String KEY = "sk-test-fedcba9876543210";

  private static final Pattern CUSTOMER = Pattern.compile("CUST\\d+");
  private static final Map<String, Task> BY_OPENING =
      Shell.allTasks().stream()
          .collect(
              Collectors.toMap(
                  task -> key(task.userScenario().text(), task.customerScript().firstLine()),
                  task -> task));

  /** One request, with the bank's task that an agent's is about. */
  record Asked(JsonNode body) {
    String model() {
      return body.path("model").asText();
    }

    String system() {
      return body.at("/messages/0/content").asText();
    }

    String question() {
      return body.at("/messages/1/content").asText();
    }

    Task task() {
      return BY_OPENING.get(key(system(), body.at("/messages/2/content").asText()));
    }

    /** What this player would do next. */
    Response playedBy(Player player) {
      return Response.of(
          ChatMessages.written(player.next(task(), transcript(body.path("messages")))), "stop");
    }
  }

  /** Every request but the probes. */
  final List<Asked> requests = new CopyOnWriteArrayList<>();

  volatile Function<Asked, Response> script;
  volatile Runnable onAnswer = () -> {};
  private volatile Semaphore gate;

  private final Vertx vertx = EventLoops.single();
  private final String address;

  ModelServer(Function<Asked, Response> script) {
    this.script = script;
    this.address =
        Binding.local()
            .listen(
                vertx,
                0,
                http ->
                    http.body()
                        .compose(
                            body ->
                                vertx.executeBlocking(
                                    () ->
                                        answer(
                                            new Asked(
                                                JsonInput.read(
                                                    "request", body.getBytes(), JsonNode.class))),
                                    false))
                        .onComplete(
                            answer ->
                                http.response().setStatusCode(answer.status()).end(answer.body()),
                            bug -> http.response().setStatusCode(400).end(bug.toString())));
  }

  static Player reference() {
    return BuiltInAgent.REFERENCE.player(Shell.BANK.environment(), 0);
  }

  /** Chat Completions messages as a transcript. */
  static List<Message> transcript(JsonNode messages) {
    List<Message> transcript = new ArrayList<>();
    for (JsonNode message : messages) {
      String content = message.path("content").asText();
      switch (message.path("role").asText()) {
        case "user" -> transcript.add(Message.customer(content));
        case "tool" ->
            transcript.add(
                new Message.Result(
                    Party.AGENT, message.path("tool_call_id").asText(), content, false));
        case "assistant" -> transcript.add(ChatMessages.read(message, transcript.size()));
        default -> {}
      }
    }
    return transcript;
  }

  /** From now on each answer needs a permit. */
  Semaphore holdAnswers() {
    gate = new Semaphore(0);
    return gate;
  }

  String baseUrl() {
    return address + "/v1";
  }

  String arguments() {
    return "{\"api_base\":\"" + baseUrl() + "\",\"api_key\":\"" + KEY + "\"}";
  }

  /** The flags that give a role to this server's model of this name. */
  String flags(String role, String model) {
    return "--%s-llm openai/%s --%s-llm-args %s".formatted(role, model, role, arguments());
  }

  private Response answer(Asked asked) throws InterruptedException {
    if (asked.body().at("/messages/2/content").asText().contains("connection test")) {
      return Response.saying("OK");
    }
    if (gate != null) {
      gate.acquire();
    }
    requests.add(asked);
    onAnswer.run();
    return script.apply(asked);
  }

  private static String key(String naming, String opening) {
    return CUSTOMER.matcher(naming).results().map(MatchResult::group).findFirst().orElse("")
        + opening;
  }

  @Override
  public void close() {
    vertx.close().await();
  }
}
