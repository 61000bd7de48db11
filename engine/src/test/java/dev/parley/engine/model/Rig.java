package dev.parley.engine.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.dialect.ToolChoice;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.model.limit.SkippedDelays;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A scripted server on loopback, and a client whose waits are recorded and skipped. */
final class Rig implements AutoCloseable {
  static final String KEY = "sk-test-4f9a/77b1+c0de";
  static final List<ToolSpec> TOOLS =
      List.of(new ToolSpec("find", "Finds a parcel.", (ObjectNode) json("{'type':'object'}")));

  record Request(String uri, MultiMap headers, String text, int fromPort) {
    JsonNode body() {
      return WireJson.parseOrMissing(text);
    }
  }

  final Vertx vertx = Vertx.vertx();
  final List<Request> requests = new CopyOnWriteArrayList<>();
  final List<String> notices = new CopyOnWriteArrayList<>();
  final List<Long> waits = new CopyOnWriteArrayList<>();
  private final Queue<Consumer<HttpServerResponse>> script = new ConcurrentLinkedQueue<>();
  volatile BiConsumer<Request, HttpServerResponse> otherwise =
      (request, response) -> response.setStatusCode(418).end("The script has run out.");
  final HttpServer server;
  Models.Options options =
      Models.Options.defaults().withDelays(recordedDelays()).withNotices(notices::add);
  Map<String, String> variables = Map.of();
  Endpoint endpoint;
  Models models;
  ModelClient client;
  Prompt prompt;
  History history;

  Rig() {
    this(new HttpServerOptions(), "127.0.0.1");
  }

  Rig(HttpServerOptions serverOptions, String host) {
    server =
        await(vertx.createHttpServer(serverOptions).requestHandler(this::serve).listen(0, host));
  }

  private void serve(HttpServerRequest http) {
    http.body()
        .onSuccess(
            body -> {
              Request request =
                  new Request(
                      http.uri(),
                      http.headers(),
                      body.toString(UTF_8),
                      http.remoteAddress().port());
              requests.add(request);
              Consumer<HttpServerResponse> step = script.poll();
              if (step == null) {
                otherwise.accept(request, http.response());
              } else {
                step.accept(http.response());
              }
            });
  }

  private Delays recordedDelays() {
    Delays skipped = new SkippedDelays();
    return new Delays() {
      @Override
      public long now() {
        return skipped.now();
      }

      @Override
      public void after(Vertx on, long millis, Runnable then) {
        waits.add(millis);
        skipped.after(on, millis, then);
      }
    };
  }

  /** JSON written with ' for ", and ` for a quote inside a string. */
  static String quoted(String text) {
    return text.replace('\'', '"').replace("`", "\\\"");
  }

  static JsonNode json(String text) {
    JsonNode node = WireJson.parseOrMissing(quoted(text));
    assertThat(node.isMissingNode()).as("%s is not JSON", text).isFalse();
    return node;
  }

  static String chat(String message) {
    return "{'choices':[{'message':" + message + "}]}";
  }

  static String says(String text) {
    return chat("{'content':'" + text + "'}");
  }

  String base() {
    return "http://127.0.0.1:" + server.actualPort() + "/v1";
  }

  Rig model(String name) {
    return model(name, "{}");
  }

  /** Opens a conversation in which the agent has greeted and the customer has asked. */
  Rig model(String name, String arguments) {
    ObjectNode all = Json.object().put("api_base", base()).put("api_key", KEY);
    all.setAll((ObjectNode) json(arguments));
    endpoint = Endpoint.resolve("agent", name, all.toString(), Variables.of(variables));
    models = new Models(List.of(endpoint), options);
    client = models.client(vertx);
    prompt = endpoint.prompt("Be kind.", TOOLS, ToolChoice.AUTO);
    history = conversation();
    return this;
  }

  History conversation() {
    History opened = prompt.open(Party.AGENT, " It is Monday.", 7L);
    opened.add(Message.agent("Welcome."));
    opened.add(Message.customer("Where is my parcel?"));
    return opened;
  }

  Rig then(Consumer<HttpServerResponse> step) {
    script.add(step);
    return this;
  }

  Rig then(String body) {
    return then(200, body);
  }

  Rig then(int status, String body, String... headers) {
    return then(
        response -> {
          for (int i = 0; i < headers.length; i += 2) {
            response.putHeader(headers[i], headers[i + 1]);
          }
          response.setStatusCode(status).end(quoted(body));
        });
  }

  /** Streams the events in chunks of three bytes, which cut through lines and characters. */
  Rig thenStream(String... events) {
    Buffer all = Buffer.buffer(": warming up\n\n");
    Arrays.stream(events).forEach(event -> all.appendString("data:" + quoted(event) + "\r\n\r\n"));
    return then(
        response -> {
          response.setChunked(true).putHeader("content-type", "text/event-stream; charset=utf-8");
          for (int at = 0; at < all.length(); at += 3) {
            response.write(all.getBuffer(at, Math.min(all.length(), at + 3)));
          }
          response.end();
        });
  }

  Reply send() {
    return await(client.send(history));
  }

  ModelFailure failure() {
    return catchThrowableOfType(ModelFailure.class, this::send);
  }

  ModelFailure probeFailure() {
    return catchThrowableOfType(ModelFailure.class, () -> await(client.probe(prompt)));
  }

  /** Adds the reply as read back from a journal, answers it, and gives the request that follows. */
  JsonNode requestAfter(Reply reply) {
    Reply stored = JsonInput.read("journal", Json.text(reply).getBytes(UTF_8), Reply.class);
    assertThat(stored).isEqualTo(reply);
    history.add(stored);
    if (((Outcome.Answer) reply.outcome()).message() instanceof Message.Calls calls) {
      for (ToolCall call : calls.calls()) {
        history.add(
            new Message.Result(
                Party.AGENT, call.id(), "ran " + call.name(), call.unparsed() != null));
      }
    } else {
      history.add(Message.customer("And then?"));
    }
    then(
        "{'choices':[{'message':{'content':'Done.'}}],'content':[{'type':'text','text':'Done.'}],"
            + "'output':[{'type':'message','content':[{'type':'output_text','text':'Done.'}]}]}");
    send();
    return last();
  }

  JsonNode last() {
    return requests.get(requests.size() - 1).body();
  }

  static List<ToolCall> calls(Reply reply) {
    return ((Message.Calls) ((Outcome.Answer) reply.outcome()).message()).calls();
  }

  static <T> T await(Future<T> future) {
    try {
      return future.await(30, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw new AssertionError("The future never completed", e);
    }
  }

  @Override
  public void close() {
    await(vertx.close());
  }
}
