package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** A Chat Completions server on loopback that repeats both sides of known conversations. */
final class ScriptedServer implements AutoCloseable {
  static final String KEY = "sk-test-0123456789abcdef";

  record Response(int status, String body) {
    /** The request hangs. */
    static final Response NONE = new Response(0, "");

    static Response saying(String text) {
      return of(Json.object().put("content", text), "stop");
    }

    static Response of(ObjectNode message, String finishReason) {
      ObjectNode body = Json.object();
      body.putArray("choices")
          .addObject()
          .put("finish_reason", finishReason)
          .set("message", message.put("role", "assistant"));
      body.putObject("usage").put("prompt_tokens", 1000).put("completion_tokens", 10);
      return new Response(200, body.toString());
    }

    static Response error(int status, String code, String message) {
      return new Response(
          status, Json.text(Map.of("error", Map.of("code", code, "message", message))));
    }
  }

  /** {@code spoken} counts the model's own earlier turns, less the greeting. */
  record Request(Party party, int spoken, long seed, JsonNode body) {}

  /** Every request but the probes. */
  final List<Request> requests = new CopyOnWriteArrayList<>();

  /** Replaces the script's answer, unless it gives null. */
  volatile Function<Request, Response> instead = request -> null;

  volatile Response probeAnswer = Response.saying("OK");

  /** Nothing is answered until this completes. */
  volatile CompletableFuture<Void> held = CompletableFuture.completedFuture(null);

  /** A permit for each hanging request that its client gave up. */
  final Semaphore abandoned = new Semaphore(0);

  private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
  private final List<Message> script;
  private final int port;

  ScriptedServer(List<Message> script) {
    this.script = script.subList(1, script.size());
    this.port =
        vertx
            .createHttpServer()
            .requestHandler(this::serve)
            .listen(0, "127.0.0.1")
            .await()
            .actualPort();
  }

  /** The flags that give both roles to this server. */
  String flags() {
    String arguments =
        "{\"api_base\":\"http://127.0.0.1:" + port + "/v1\",\"api_key\":\"" + KEY + "\"}";
    return "--agent-llm openai/agent --agent-llm-args %s --user-llm openai/customer --user-llm-args %s"
        .formatted(arguments, arguments);
  }

  private void serve(HttpServerRequest http) {
    http.body()
        .map(body -> answer(JsonInput.read("request", body.getBytes(), JsonNode.class)))
        .compose(answer -> Future.fromCompletionStage(held, vertx.getOrCreateContext()).map(answer))
        .onSuccess(
            answer -> {
              if (answer.equals(Response.NONE)) {
                http.connection().closeHandler(closed -> abandoned.release());
              } else {
                http.response().setStatusCode(answer.status()).end(answer.body());
              }
            });
  }

  private Response answer(JsonNode body) {
    if (body.toString().contains("connection test")) {
      return probeAnswer;
    }
    Party party = body.path("model").asText().equals("agent") ? Party.AGENT : Party.CUSTOMER;
    long own =
        body.path("messages")
            .valueStream()
            .filter(turn -> turn.path("role").asText().equals("assistant"))
            .count();
    Request request =
        new Request(
            party, (int) own - (party == Party.AGENT ? 1 : 0), body.path("seed").asLong(), body);
    requests.add(request);
    Response replaced = instead.apply(request);
    return replaced == null ? scripted(request) : replaced;
  }

  private Response scripted(Request request) {
    Message line =
        script.stream()
            .filter(
                message ->
                    message.party() == request.party() && !(message instanceof Message.Result))
            .skip(request.spoken())
            .findFirst()
            .orElse(new Message.Text(request.party(), "###STOP###"));
    ObjectNode message = Json.object();
    if (line instanceof Message.Calls calls) {
      ArrayNode made = message.put("reasoning_content", "Private thoughts.").putArray("tool_calls");
      for (ToolCall call : calls.calls()) {
        made.addObject()
            .put("id", call.id())
            .put("type", "function")
            .putObject("function")
            .put("name", call.name())
            .put("arguments", call.arguments().toString());
      }
      return Response.of(message, "tool_calls");
    }
    return Response.saying(((Message.Text) line).text());
  }

  @Override
  public void close() {
    vertx.close().await();
  }
}
