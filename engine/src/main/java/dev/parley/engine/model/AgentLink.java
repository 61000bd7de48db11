package dev.parley.engine.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.PemTrustOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The way to a deployed agent. It keeps state of its own, so a request is sent again only if it
 * plainly was not taken. It belongs to one event loop.
 */
public final class AgentLink {
  public static final String KEY_VARIABLE = "PARLEY_AGENT_KEY";

  public static final Duration USUAL_TIMEOUT = Duration.ofMinutes(5);

  private static final List<String> TEXT_FIELDS =
      List.of("text", "message", "content", "reply", "response");
  private static final Set<Integer> NOT_TAKEN = Set.of(429, 502, 503);
  private static final Set<Integer> MISDIRECTED = Set.of(401, 403, 404, 405, 407);
  private static final int FIRST_CONNECTIONS = 4;
  private static final int MAX_CONNECTIONS = 20_000;

  private final Address address;
  private final @Nullable String authorization;
  private final Secrets secrets;
  private final long timeoutMillis;
  private final Delays delays;
  // A kept connection that the agent has closed would look like a request that it took.
  private final HttpClientOptions options = new HttpClientOptions().setKeepAlive(false);
  private @Nullable HttpClient client;
  private boolean everReached;

  /** Touches no network. {@code timeout} is for one turn, its tool calls included. */
  public AgentLink(String url, Variables variables, Duration timeout, Delays delays) {
    this.address =
        Address.parse(url.strip())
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
    String login = address.login();
    this.authorization =
        login == null
            ? key.map(text -> "Bearer " + text).orElse(null)
            : "Basic " + Credentials.basic(login);
    Proxies.forAddress(address, variables)
        .ifPresent(
            proxy -> {
              options.setProxyOptions(Connections.proxyOptions(proxy));
              Credentials.addSecretsOf(proxy, hidden);
            });
    this.secrets = new Secrets(hidden);
    if (address.tls()) {
      options.setSsl(true).setForceSni(true);
      Endpoint.authorities(variables)
          .ifPresent(
              pem ->
                  options.setTrustOptions(new PemTrustOptions().addCertValue(Buffer.buffer(pem))));
    }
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
      client = vertx.createHttpClient(options, new PoolOptions().setHttp1MaxSize(MAX_CONNECTIONS));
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
    private final Retries retries = new Retries();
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
      outcome.tryFail(Call.cancelled());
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
      RequestOptions request =
          new RequestOptions()
              .setMethod(HttpMethod.POST)
              .setHost(address.host())
              .setPort(address.port())
              .setURI(address.target().startsWith("/") ? address.target() : "/" + address.target())
              .putHeader("Content-Type", "application/json")
              .putHeader("User-Agent", "parley");
      if (authorization != null) {
        request.putHeader("Authorization", authorization);
      }
      http.request(request)
          .onComplete(
              this::send,
              cause ->
                  retry(
                      new Fault(
                          Fault.Kind.UNREACHABLE,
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
                if (cause instanceof Fault fault) {

                  retry(fault);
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
                if (body.appendBuffer(chunk).length() > Exchange.MAX_BODY_BYTES) {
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
        throw Faults.of(status, response.headers(), Wire.parseOrMissing(text), text);
      }
      String type = requireNonNullElse(response.getHeader("Content-Type"), "");
      JsonNode json = Wire.parseOrMissing(text);
      JsonNode words =
          json.isObject() || json.isTextual() || type.contains("json")
              ? wordsIn(json)
              : TextNode.valueOf(text);
      if (!words.isTextual() || type.startsWith("text/event-stream")) {
        return new Outcome.Broken(
            "The agent must answer with plain text, or with JSON like {\"text\": \"...\"}. It sent: "
                + Wire.excerpt(secrets.redact(text), 200));
      }
      String said = InlineReasoning.removeFrom(secrets.redact(words).textValue());
      return said.isBlank()
          ? new Outcome.Empty("The agent's answer has no text.")
          : new Outcome.Answer(Message.agent(said));
    }

    private void retry(Fault fault) {
      delivered = false;
      long wait = retries.failed(fault, delays.now());
      boolean unreached = fault.kind() == Fault.Kind.UNREACHABLE;
      if (MISDIRECTED.contains(fault.status()) || fault.status() / 100 == 3) {
        fail(
            ModelFailure.Kind.CONFIGURATION,
            fault.detail(),
            " Check --agent-url, and the key in " + KEY_VARIABLE + ".");
      } else if (!(unreached || NOT_TAKEN.contains(fault.status())) || !untouched.getAsBoolean()) {
        fail(ModelFailure.Kind.CONVERSATION, fault.detail(), "");
      } else if (delays.now() - started + wait > Retries.PATIENCE_MILLIS
          || (!everReached && retries.count() >= FIRST_CONNECTIONS)) {
        fail(
            ModelFailure.Kind.STOP_RUN,
            fault.detail(),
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
                  + Wire.excerpt(secrets.redact(detail), 600).replaceFirst("\\.$", "")
                  + "."
                  + advice));
    }
  }

  /** Under a usual name, perhaps inside a message object. */
  private static JsonNode wordsIn(JsonNode json) {
    return json.isObject()
        ? TEXT_FIELDS.stream()
            .map(json::path)
            .map(AgentLink::wordsIn)
            .filter(JsonNode::isTextual)
            .findFirst()
            .orElse(json)
        : json;
  }
}
