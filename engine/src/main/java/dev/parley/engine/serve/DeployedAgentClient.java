package dev.parley.engine.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.config.Credentials;
import dev.parley.engine.model.config.NetworkSettings;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.dialect.InlineReasoning;
import dev.parley.engine.model.http.ErrorClassifier;
import dev.parley.engine.model.http.HttpExchange;
import dev.parley.engine.model.http.HttpTarget;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.model.limit.RetryPolicy;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.PoolOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Posts turns to a deployed agent. The agent keeps state, so a request is retried only if it
 * certainly was not processed. Use it on one event loop.
 */
public final class DeployedAgentClient {
  public static final String KEY_VARIABLE = "PARLEY_AGENT_KEY";

  public static final Duration USUAL_TIMEOUT = Duration.ofMinutes(5);

  private static final List<String> TEXT_FIELDS =
      List.of("text", "message", "content", "reply", "response");
  private static final Set<Integer> NOT_TAKEN = Set.of(429, 502, 503);
  private static final Set<Integer> MISDIRECTED = Set.of(401, 403, 404, 405, 407);
  private static final int FIRST_CONNECTIONS = 4;
  private static final int MAX_CONNECTIONS = 20_000;

  private final HttpUrl address;
  private final HttpTarget target;
  private final KeyRedactor secrets;
  private final long timeoutMillis;
  private final Delays delays;
  private @Nullable HttpClient client;
  private boolean everReached;

  /** Touches no network. {@code timeout} is for one turn, its tool calls included. */
  public DeployedAgentClient(String url, Variables variables, Duration timeout, Delays delays) {
    this.address =
        HttpUrl.parse(url.strip())
            .orElseThrow(
                () ->
                    new BadInputException(
                        "--agent-url must be a URL such as http://localhost:8080/chat."));
    this.timeoutMillis = Math.max(1, timeout.toMillis());
    this.delays = delays;
    Optional<String> key = variables.get(KEY_VARIABLE);
    if (key.filter(text -> !text.matches("[ -~]+")).isPresent()) {
      throw new BadInputException(
          KEY_VARIABLE + " holds a line break or a character outside ASCII.");
    }
    List<String> hidden = new ArrayList<>(key.stream().toList());
    Credentials.addSecretsOf(address, hidden);
    Map<String, String> headers =
        new HashMap<>(Map.of("Content-Type", "application/json", "User-Agent", "parley"));
    key.ifPresent(text -> headers.put("Authorization", "Bearer " + text));
    String login = address.login();
    if (login != null) {
      headers.put("Authorization", "Basic " + Credentials.basic(login));
    }
    Optional<HttpUrl> proxy = NetworkSettings.forAddress(address, variables);
    proxy.ifPresent(through -> Credentials.addSecretsOf(through, hidden));
    this.secrets = new KeyRedactor(hidden);
    this.target =
        new HttpTarget(
            address,
            proxy.orElse(null),
            address.tls() ? NetworkSettings.authorities(variables).orElse(null) : null,
            headers);
  }

  /** With no key in it. */
  public String url() {
    return secrets.redact(address.toString());
  }

  /** Its host and path. The port is left out, so that a resumed run may use another. */
  public String usualName() {
    return secrets.redact(address.host() + address.path());
  }

  public String redact(String text) {
    return secrets.redact(text);
  }

  /** Masks keys in what the agent sent, and changes nothing else. */
  public JsonNode redact(JsonNode json) {
    return secrets.redact(json);
  }

  /**
   * Posts one turn. Its outcome fails with a {@link ModelFailure} if the agent's server gave none.
   *
   * @param untouched whether the agent has yet to act in this turn, so that it may be posted again
   */
  public Post post(Vertx vertx, Object turn, BooleanSupplier untouched) {
    if (client == null) {
      // A reused connection that the agent has closed would look like a request that it received.
      client =
          vertx.createHttpClient(
              target.clientOptions().setKeepAlive(false),
              new PoolOptions().setHttp1MaxSize(MAX_CONNECTIONS));
    }
    Post post = new Post(vertx, client, Buffer.buffer(Json.text(turn)), untouched);
    post.attempt();
    return post;
  }

  /** One turn's request. */
  public final class Post {
    private final Vertx vertx;
    private final HttpClient http;
    private final Buffer payload;
    private final BooleanSupplier untouched;
    private final RetryPolicy retries = new RetryPolicy();
    private final Promise<Outcome> outcome = Promise.promise();
    private final long started = delays.now();
    private long waitedMillis;
    private boolean delivered;

    private Post(Vertx vertx, HttpClient http, Buffer payload, BooleanSupplier untouched) {
      this.vertx = vertx;
      this.http = http;
      this.payload = payload;
      this.untouched = untouched;
    }

    public Future<Outcome> outcome() {
      return outcome.future();
    }

    /** How many attempts have failed. */
    public int retries() {
      return retries.count();
    }

    /** The time spent between attempts, which is not the agent's. */
    public long waitedMillis() {
      return waitedMillis;
    }

    public void cancel() {
      outcome.tryFail(ModelFailure.cancelled());
    }

    /** Ends the turn as late, and says so, unless the agent's server does not have it just now. */
    public boolean cutOff() {
      return delivered
          && outcome.tryComplete(new Outcome.Late("No answer came before --timeout ran out."));
    }

    private void attempt() {
      if (outcome().isComplete()) {
        return;
      }
      http.request(target.requestOptions())
          .onComplete(
              this::send,
              cause ->
                  retry(
                      new RequestError(
                          RequestError.Kind.UNREACHABLE,
                          "no connection could be made: " + cause.getMessage())));
    }

    private void send(HttpClientRequest request) {
      everReached = true;
      delivered = true;
      long timer =
          vertx.setTimer(
              timeoutMillis,
              id ->
                  outcome.tryComplete(
                      new Outcome.Late(
                          "The agent gave no answer within " + timeoutMillis / 1000.0 + " s.")));
      outcome().onComplete(done -> request.connection().close());
      request
          .exceptionHandler(this::broken)
          .send(payload)
          .compose(response -> body(response).map(body -> read(response, body)))
          .onComplete(done -> vertx.cancelTimer(timer))
          .onComplete(
              outcome::tryComplete,
              cause -> {
                if (cause instanceof RequestError error) {

                  retry(error);
                } else {
                  broken(cause);
                }
              });
    }

    private Future<Buffer> body(HttpClientResponse response) {
      Buffer body = Buffer.buffer();
      response
          .exceptionHandler(this::broken)
          .handler(
              chunk -> {
                if (body.appendBuffer(chunk).length() > HttpExchange.MAX_BODY_BYTES) {
                  outcome.tryComplete(
                      new Outcome.Broken("The agent's answer is larger than 8 MiB."));
                }
              });
      return response.end().map(body);
    }

    private Outcome read(HttpClientResponse response, Buffer body) {
      String text = body.toString(UTF_8);
      int status = response.statusCode();
      if (status / 100 != 2) {
        throw ErrorClassifier.of(status, response.headers(), WireJson.parseOrMissing(text), text);
      }
      String type = requireNonNullElse(response.getHeader("Content-Type"), "");
      JsonNode json = WireJson.parseOrMissing(text);
      JsonNode words =
          json.isObject() || json.isTextual() || type.contains("json")
              ? wordsIn(json)
              : TextNode.valueOf(text);
      if (!words.isTextual() || type.startsWith("text/event-stream")) {
        return new Outcome.Broken(
            "The agent must answer with plain text, or with JSON like {\"text\": \"...\"}. It sent: "
                + WireJson.excerpt(secrets.redact(text), 200));
      }
      String said = InlineReasoning.removeFrom(secrets.redact(words).textValue());
      return said.isBlank()
          ? new Outcome.Empty("The agent's answer has no text.")
          : new Outcome.Answer(Message.agent(said));
    }

    private void retry(RequestError error) {
      delivered = false;
      long wait = retries.failed(error, delays.now());
      boolean unreached = error.kind() == RequestError.Kind.UNREACHABLE;
      if (MISDIRECTED.contains(error.status()) || error.status() / 100 == 3) {
        fail(
            ModelFailure.Kind.CONFIGURATION,
            error.detail(),
            " Check --agent-url, and the key in " + KEY_VARIABLE + ".");
      } else if (!(unreached || NOT_TAKEN.contains(error.status())) || !untouched.getAsBoolean()) {
        fail(ModelFailure.Kind.CONVERSATION, error.detail(), "");
      } else if (delays.now() - started + wait > RetryPolicy.RETRY_FOR_MILLIS
          || (!everReached && retries.count() >= FIRST_CONNECTIONS)) {
        fail(
            ModelFailure.Kind.STOP_RUN,
            error.detail(),
            " Check that it is running at this address, then try again.");
      } else {
        waitedMillis += wait;
        delays.after(vertx, wait, this::attempt);
      }
    }

    private void broken(Throwable cause) {
      fail(ModelFailure.Kind.CONVERSATION, "the connection broke: " + cause.getMessage(), "");
    }

    private void fail(ModelFailure.Kind kind, String detail, String advice) {
      outcome.tryFail(
          new ModelFailure(
              kind,
              "The agent at "
                  + url()
                  + ": "
                  + WireJson.excerpt(secrets.redact(detail), 600).replaceFirst("\\.$", "")
                  + "."
                  + advice));
    }
  }

  /** Under a usual name, perhaps inside a message object. */
  private static JsonNode wordsIn(JsonNode json) {
    return json.isObject()
        ? TEXT_FIELDS.stream()
            .map(json::path)
            .map(DeployedAgentClient::wordsIn)
            .filter(JsonNode::isTextual)
            .findFirst()
            .orElse(json)
        : json;
  }
}
