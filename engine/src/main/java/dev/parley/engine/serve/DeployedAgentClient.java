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
import dev.parley.engine.model.http.ErrorClassifier;
import dev.parley.engine.model.http.HttpExchange;
import dev.parley.engine.model.http.HttpTarget;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.model.http.KeyRedactor;
import dev.parley.engine.model.http.RequestError;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.model.limit.Delays;
import dev.parley.engine.model.limit.RetryPolicy;
import dev.parley.engine.serve.AgentProtocol.Request;
import dev.parley.engine.serve.AgentProtocol.Response;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Posts turns to a deployed agent. The agent keeps state, so a request is retried only if it
 * certainly was not processed. Use it on one event loop.
 */
public final class DeployedAgentClient {
  public static final String KEY_VARIABLE = "PARLEY_AGENT_KEY";

  private static final Set<Integer> NOT_TAKEN = Set.of(429, 502, 503);
  private static final Set<Integer> MISDIRECTED = Set.of(401, 403, 404, 405, 407);
  private static final Set<Integer> MISUNDERSTOOD = Set.of(400, 415, 422);
  private static final int FIRST_CONNECTIONS = 4;
  private static final int MAX_CONNECTIONS = 20_000;
  private static final long START_UP_POLL_MILLIS = 250;

  /** The agent's own failure to answer, which is scored. */
  static final class NoAnswer extends RuntimeException {
    private final Outcome outcome;

    private NoAnswer(Outcome.Unusable outcome) {
      super(outcome.detail(), null, false, false);
      this.outcome = outcome;
    }

    Outcome outcome() {
      return outcome;
    }
  }

  private final HttpUrl address;
  private final AgentRequests requests;
  private final @Nullable ReportedCalls reportedCalls;
  private final HttpTarget target;
  private final KeyRedactor secrets;
  private final long timeoutMillis;
  private final long startUpMillis;
  private final Delays delays;
  private @Nullable HttpClient client;
  private @Nullable Future<Supplier<AgentProtocol>> discovered;
  private boolean everReached;
  private boolean everUnderstood;

  /** Touches no network. */
  public DeployedAgentClient(AgentSettings settings, Variables variables, Delays delays) {
    this.address = settings.address();
    this.requests = new AgentRequests(settings, variables);
    this.reportedCalls =
        settings.callsPath() == null
            ? null
            : new ReportedCalls(new ReplyPath(settings.callsPath()));
    this.timeoutMillis = Math.max(1, settings.timeout().toMillis());
    this.startUpMillis = settings.startUp().toMillis();
    this.delays = delays;
    Optional<String> key = variables.get(KEY_VARIABLE);
    if (key.filter(text -> !text.matches("[ -~]+")).isPresent()) {
      throw new BadInputException(
          KEY_VARIABLE + " holds a line break or a character outside ASCII.");
    }
    List<String> hidden =
        Stream.of(
                key.stream(),
                variables.get(DeployedAgent.ToolAddress.KEY_VARIABLE).stream(),
                requests.secrets())
            .flatMap(Function.identity())
            .collect(Collectors.toCollection(ArrayList::new));
    Credentials.addSecretsOf(address, hidden);
    Map<String, String> headers =
        new HashMap<>(Map.of("Content-Type", "application/json", "User-Agent", "parley"));
    key.ifPresent(text -> headers.put("Authorization", "Bearer " + text));
    String login = address.login();
    if (login != null) {
      headers.put("Authorization", "Basic " + Credentials.basic(login));
    }
    this.target = NetworkSettings.target(address, variables, headers);
    NetworkSettings.forAddress(address, variables)
        .ifPresent(proxy -> Credentials.addSecretsOf(proxy, hidden));
    this.secrets = new KeyRedactor(hidden);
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

  AgentRequests requests() {
    return requests;
  }

  /** Null unless the agent makes its calls elsewhere, and lists them. */
  @Nullable ReportedCalls reportedCalls() {
    return reportedCalls;
  }

  /** What starts the protocol for a conversation. It is found out once, before {@code first}. */
  Future<Supplier<AgentProtocol>> protocol(Vertx vertx, AgentProtocol.Turn first) {
    if (discovered == null || discovered.failed()) {
      discovered =
          requests.discover(
              path ->
                  post(
                          vertx,
                          requests.completed(new Request(path, Map.of(), null), first),
                          () -> true,
                          () -> false)
                      .response()
                      .recover(
                          cause ->
                              Future.failedFuture(
                                  cause instanceof NoAnswer
                                      ? failure(
                                          ModelFailure.Kind.STOP_RUN,
                                          "its card could not be fetched",
                                          "")
                                      : cause)));
    }
    return discovered;
  }

  /**
   * Sends one request.
   *
   * @param untouched whether the agent has yet to act in this turn, so that it may be posted again
   * @param lingers whether a request that is given up is left open, to learn when the agent is done
   */
  Post post(Vertx vertx, Request request, BooleanSupplier untouched, BooleanSupplier lingers) {
    if (client == null) {
      // A reused connection that the agent has closed would look like a request that it received.
      client =
          vertx.createHttpClient(
              target.clientOptions().setKeepAlive(false),
              new PoolOptions().setHttp1MaxSize(MAX_CONNECTIONS));
    }
    Post post = new Post(vertx, client, request, untouched, lingers);
    post.attempt();
    return post;
  }

  ModelFailure failure(ModelFailure.Kind kind, String detail, String advice) {
    String shown = WireJson.excerpt(secrets.redact(detail), 600).replaceFirst("\\.$", "");
    return new ModelFailure(kind, "The agent at " + url() + ": " + shown + "." + advice);
  }

  /** One turn's request. */
  final class Post {
    private final Vertx vertx;
    private final HttpClient http;
    private final Request request;
    private final BooleanSupplier untouched;
    private final RetryPolicy retries = new RetryPolicy();
    private final Promise<Response> response = Promise.promise();
    private final Promise<Void> ended = Promise.promise();
    private final long started = delays.now();
    private long waitedMillis;
    private boolean delivered;

    private Post(
        Vertx vertx,
        HttpClient http,
        Request request,
        BooleanSupplier untouched,
        BooleanSupplier lingers) {
      this.vertx = vertx;
      this.http = http;
      this.request = request;
      this.untouched = untouched;
      response()
          .onComplete(
              done -> {
                if (delivered && lingers.getAsBoolean()) {
                  vertx.setTimer(timeoutMillis, id -> ended.tryComplete());
                } else {
                  vertx.runOnContext(later -> ended.tryComplete());
                }
              });
    }

    /** Fails with a {@link NoAnswer}, or with a {@link ModelFailure} if its server is at fault. */
    Future<Response> response() {
      return response.future();
    }

    /** Completes after {@link #response}, when the request is no longer with the agent. */
    Future<Void> ended() {
      return ended.future();
    }

    /** How many attempts have failed. */
    int retries() {
      return retries.count();
    }

    /** The time spent between attempts, which is not the agent's. */
    long waitedMillis() {
      return waitedMillis;
    }

    void cancel() {
      response.tryFail(ModelFailure.cancelled());
    }

    /** Ends the turn as late, and says so, unless the agent's server does not have it just now. */
    boolean cutOff() {
      return delivered && late("No answer came before --timeout ran out.");
    }

    private boolean late(String detail) {
      return response.tryFail(new NoAnswer(new Outcome.Late(detail)));
    }

    private void attempt() {
      if (response().isComplete()) {
        return;
      }
      RequestOptions options =
          target
              .requestOptions()
              .setMethod(request.body() == null ? HttpMethod.GET : HttpMethod.POST)
              .setURI(request.target().startsWith("/") ? request.target() : "/" + request.target());
      request.headers().forEach(options::putHeader);
      http.request(options).onComplete(this::send, this::unreached);
    }

    private void unreached(Throwable cause) {
      if (!everReached && delays.now() - started < startUpMillis) {
        waitAndTryAgain(START_UP_POLL_MILLIS);
      } else {
        retry(
            new RequestError(
                RequestError.Kind.UNREACHABLE,
                "no connection could be made: " + cause.getMessage()));
      }
    }

    private void send(HttpClientRequest open) {
      ended().onComplete(done -> open.connection().close());
      open.exceptionHandler(this::broken);
      if (response().isComplete()) {
        return;
      }
      everReached = true;
      delivered = true;
      long timer =
          vertx.setTimer(
              timeoutMillis,
              id -> late("The agent gave no answer within " + timeoutMillis / 1000.0 + " s."));
      Object body = request.body();
      (body == null ? open.send() : open.send(Buffer.buffer(Json.text(body))))
          .compose(head -> body(head).map(bytes -> read(head, bytes)))
          .onComplete(
              done -> {
                vertx.cancelTimer(timer);
                delivered = false;
                if (response().isComplete()) {
                  ended.tryComplete();
                } else if (done.succeeded()) {
                  response.complete(done.result());
                } else if (done.cause() instanceof RequestError error) {
                  retry(error);
                } else {
                  broken(done.cause());
                }
              });
    }

    private Future<Buffer> body(HttpClientResponse head) {
      Buffer body = Buffer.buffer();
      head.exceptionHandler(this::broken)
          .handler(
              chunk -> {
                if (body.appendBuffer(chunk).length() > HttpExchange.MAX_BODY_BYTES) {
                  response.tryFail(
                      new NoAnswer(new Outcome.Broken("The agent's answer is larger than 8 MiB.")));
                  ended.tryComplete();
                }
              });
      return head.end().map(body);
    }

    private Response read(HttpClientResponse head, Buffer body) {
      String text = body.toString(UTF_8);
      int status = head.statusCode();
      if (status / 100 != 2) {
        throw ErrorClassifier.of(status, head.headers(), WireJson.parseOrMissing(text), text);
      }
      everUnderstood |= request.body() != null;
      return new Response(
          requireNonNullElse(head.getHeader("Content-Type"), ""),
          secrets.redact(TextNode.valueOf(text)).textValue(),
          secrets.redact(WireJson.parseOrMissing(text)));
    }

    private void retry(RequestError error) {
      long wait = retries.failed(error, delays.now());
      boolean unreached = error.kind() == RequestError.Kind.UNREACHABLE;
      // A gateway may have lost the answer of an agent that acted, and listed calls would be in it.
      boolean mayHaveActed =
          !untouched.getAsBoolean() || (reportedCalls != null && error.status() == 502);
      if (MISDIRECTED.contains(error.status()) || error.status() / 100 == 3) {
        fail(
            ModelFailure.Kind.CONFIGURATION,
            error.detail(),
            " Check --agent-url, and the key in " + KEY_VARIABLE + ".");
      } else if (MISUNDERSTOOD.contains(error.status()) && !everUnderstood) {
        boolean ours = requests.protocol() == AgentSettings.Protocol.PARLEY;
        fail(
            ours ? ModelFailure.Kind.CONVERSATION : ModelFailure.Kind.CONFIGURATION,
            error.detail(),
            " If it expects another form of request, give --agent-protocol or --agent-body.");
      } else if (!(unreached || NOT_TAKEN.contains(error.status())) || mayHaveActed) {
        fail(ModelFailure.Kind.CONVERSATION, error.detail(), "");
      } else if (delays.now() - started + wait > RetryPolicy.RETRY_FOR_MILLIS
          || (!everReached && retries.count() >= FIRST_CONNECTIONS)) {
        fail(
            ModelFailure.Kind.STOP_RUN,
            error.detail(),
            " Check that it is running at this address, then try again.");
      } else {
        waitAndTryAgain(wait);
      }
    }

    private void waitAndTryAgain(long millis) {
      waitedMillis += millis;
      delays.after(vertx, millis, this::attempt);
    }

    private void broken(Throwable cause) {
      fail(ModelFailure.Kind.CONVERSATION, "the connection broke: " + cause.getMessage(), "");
    }

    private void fail(ModelFailure.Kind kind, String detail, String advice) {
      response.tryFail(failure(kind, detail, advice));
    }
  }
}
