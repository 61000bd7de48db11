package dev.parley.engine.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.parley.engine.net.HostCheck;
import dev.parley.value.Json;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What every JSON server of ours has in common: who may ask, how much they may send, and errors.
 */
final class JsonApi implements Handler<HttpServerRequest> {
  static final int MAX_BODY_BYTES = 1 << 20;

  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int KEY_BYTES = 16;
  private static final Pattern BEARER = Pattern.compile("(?i)^bearer +");

  /** Gives the body of a 200, or of a 204 if it gives null. */
  @FunctionalInterface
  interface Action {
    Future<? extends @Nullable Object> answer(RoutingContext request, byte[] body);
  }

  private final Router router;
  private final HostCheck hosts;
  private final @Nullable String token;
  private final List<String> routes = new ArrayList<>();

  /** {@code token} is null if none is asked for. */
  JsonApi(Vertx vertx, HostCheck hosts, @Nullable String token) {
    this.router = Router.router(vertx);
    this.hosts = hosts;
    this.token = token;
    router.errorHandler(
        400,
        request -> ApiError.badRequest("The address is malformed.").sendTo(request.response()));
    router.errorHandler(
        404,
        request ->
            new ApiError(
                    404,
                    "no_such_route",
                    "There is no such route. The routes are " + String.join(", ", routes) + ".")
                .sendTo(request.response()));
    router.errorHandler(
        405,
        request ->
            new ApiError(
                    405,
                    "method_not_allowed",
                    "This address does not take " + request.request().method() + ".")
                .sendTo(request.response()));
    router.errorHandler(
        500,
        request ->
            ApiError.of(requireNonNullElse(request.failure(), new IllegalStateException()))
                .sendTo(request.response()));
  }

  /** A random token that cannot be guessed. */
  static String secret() {
    byte[] bytes = new byte[KEY_BYTES];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** Adds a route that needs the token. Its path is written as in OpenAPI. */
  void route(HttpMethod method, String path, Action action) {
    add(method, path, true, action);
  }

  /** Adds a route whose address is itself the secret. */
  void secretRoute(HttpMethod method, String path, Action action) {
    add(method, path, false, action);
  }

  /** Such as {@code GET /v1/tasks}. */
  List<String> routes() {
    return List.copyOf(routes);
  }

  private void add(HttpMethod method, String path, boolean needsToken, Action action) {
    routes.add(method + " " + path);
    router
        .route(method, path.replaceAll("\\{(\\w+)}", ":$1"))
        .handler(
            request ->
                (needsToken && !bearsToken(request.request())
                        ? Future.<byte[]>failedFuture(
                            new ApiError(
                                401,
                                "unauthorized",
                                "Send the server's token as: Authorization: Bearer TOKEN"))
                        : body(request.request()))
                    .compose(body -> action.answer(request, body))
                    .onComplete(
                        answer -> {
                          if (answer != null) {
                            send(request.response(), 200, answer);
                          } else if (!request.response().ended()) {
                            request.response().setStatusCode(204).end();
                          }
                        },
                        cause -> ApiError.of(cause).sendTo(request.response())));
  }

  @Override
  public void handle(HttpServerRequest request) {
    String host = request.getHeader("Host");
    String origin = request.getHeader("Origin");
    if (!hosts.admits(host)) {
      new ApiError(
              403,
              "forbidden_host",
              "The Host header is not this server's name. Add a name with --allow-host.")
          .sendTo(request.response());
    } else if (origin != null && !hosts.admitsOrigin(origin, host)) {
      new ApiError(403, "forbidden_origin", "A page from another origin may not call this server.")
          .sendTo(request.response());
    } else {
      router.handle(request);
    }
  }

  private boolean bearsToken(HttpServerRequest request) {
    String given =
        BEARER.matcher(requireNonNullElse(request.getHeader("Authorization"), "")).replaceFirst("");
    return token == null || MessageDigest.isEqual(given.getBytes(UTF_8), token.getBytes(UTF_8));
  }

  /** Reads the body whatever its content type, since curl labels JSON as a form by default. */
  private static Future<byte[]> body(HttpServerRequest request) {
    Promise<byte[]> whole = Promise.promise();
    Buffer bytes = Buffer.buffer();
    request
        .handler(
            chunk -> {
              if (bytes.length() + chunk.length() > MAX_BODY_BYTES) {
                whole.tryFail(
                    new ApiError(413, "body_too_large", "The body is over the limit of 1 MiB."));
              } else {
                bytes.appendBuffer(chunk);
              }
            })
        .exceptionHandler(cause -> whole.tryFail(ApiError.badRequest("The body was cut off.")))
        .endHandler(end -> whole.tryComplete(bytes.getBytes()))
        .resume();
    return whole.future();
  }

  static void send(HttpServerResponse response, int status, Object body) {
    if (!response.closed()) {
      response
          .setStatusCode(status)
          .putHeader("Content-Type", "application/json")
          .putHeader("X-Content-Type-Options", "nosniff")
          .putHeader("Cache-Control", "no-store")
          .end(Buffer.buffer(encoded(body)));
    }
  }

  private static byte[] encoded(Object body) {
    try {
      return Json.MAPPER.writeValueAsBytes(body);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
