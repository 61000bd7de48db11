package dev.parley.engine.model.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpHeaders;
import java.io.IOException;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request and its response, within a deadline and a size. It lives on one context. */
public final class HttpExchange {
  public static final int MAX_BODY_BYTES = 8 << 20;

  /** A stream spends some hundreds of bytes on each token. */
  static final int MAX_STREAM_BYTES = 64 << 20;

  private static final int MAX_ERROR_BYTES = 256 << 10;

  private final Context context;
  private final HttpTarget target;
  private final Supplier<StreamAssembler> assemblers;
  private final ConnectionPool.Lease lease;
  private final ResponseMemoryLimit memory;
  private final Promise<JsonNode> result = Promise.promise();
  private final Buffer body = Buffer.buffer(0);
  private @Nullable HttpClientRequest request;
  private long timer;
  private long received;
  private long kept;
  private long held;
  private boolean done;

  public HttpExchange(
      Context context,
      HttpTarget target,
      Supplier<StreamAssembler> assemblers,
      ConnectionPool connections,
      ResponseMemoryLimit memory) {
    this.lease = connections.lease();
    this.memory = memory;
    this.context = context;
    this.target = target;
    this.assemblers = assemblers;
  }

  /** The reply's JSON if it comes within this time, or a {@link RequestError}. */
  public Future<JsonNode> send(Buffer payload, long millis) {
    timer =
        context
            .owner()
            .setTimer(
                millis,
                id ->
                    abort(
                        new RequestError(
                            RequestError.Kind.TIMEOUT,
                            "no whole reply came within " + millis / 1000.0 + " s")));
    guarded(
        () ->
            lease
                .request(context, target)
                .onComplete(opened -> send(opened, payload), cause -> abort(unreachable(cause))));
    return result.future();
  }

  private void send(HttpClientRequest opened, Buffer payload) {
    request = opened;
    opened.exceptionHandler(this::broken);
    if (result.future().isComplete()) {
      opened.connection().close();
      return;
    }
    opened.send(payload).onComplete(this::receive, this::broken);
  }

  /** Ends the exchange and drops its connection, which tells the server to stop generating. */
  public void abort(Throwable cause) {
    if (result.future().isComplete()) {
      return;
    }
    release();
    HttpClientRequest open = request;
    result.fail(cause);
    if (open != null) {
      open.connection().close();
    }
  }

  private void receive(HttpClientResponse response) {
    response.exceptionHandler(this::broken);
    boolean ok = response.statusCode() / 100 == 2;
    String type = response.getHeader(HttpHeaders.CONTENT_TYPE);
    if (ok && type != null && type.startsWith("text/event-stream")) {
      receiveStream(response);
      return;
    }
    response.handler(
        chunk ->
            guarded(
                () -> {
                  if (!ok && body.length() + chunk.length() > MAX_ERROR_BYTES) {
                    throw error(response);
                  }
                  hold((long) body.length() + chunk.length());
                  body.appendBuffer(chunk);
                }));
    response.endHandler(
        end ->
            finish(
                response,
                () -> {
                  if (!ok) {
                    throw error(response);
                  }
                  return withGatewayCost(checked(body.getBytes(), response), response);
                }));
  }

  /**
   * litellm's proxy gives the cost in a header, and zero there for a model that it cannot price.
   */
  private static JsonNode withGatewayCost(JsonNode reply, HttpClientResponse response) {
    String header = response.getHeader("x-litellm-response-cost");
    if (header != null
        && reply.path("usage") instanceof ObjectNode usage
        && !usage.hasNonNull("cost")) {
      JsonNode cost = WireJson.parseOrMissing(header);
      if (cost.asDouble() > 0) {
        usage.set("cost", cost);
      }
    }
    return reply;
  }

  private void receiveStream(HttpClientResponse response) {
    StreamAssembler assembler = assemblers.get();
    SseParser events =
        new SseParser(
            data -> {
              String start = data.length < 16 ? new String(data, UTF_8).strip() : "{";
              if (start.equals("[DONE]")) {
                done = true;
              } else if (!start.isEmpty()) {
                kept += weight(assembler.accept(checked(data, response)));
              }
            });
    response.handler(
        chunk ->
            guarded(
                () -> {
                  received += chunk.length();
                  if (received > MAX_STREAM_BYTES) {
                    throw tooLarge(MAX_STREAM_BYTES);
                  }
                  events.accept(chunk.getBytes());
                  hold(kept + events.pending());
                }));
    response.endHandler(
        end ->
            finish(
                response,
                () -> {
                  events.end();
                  JsonNode reply = assembler.body(done);
                  if (reply.isMissingNode()) {
                    throw new RequestError(
                        RequestError.Kind.STREAM_CUT, "the stream stopped before the reply's end");
                  }
                  return reply;
                }));
  }

  /** Roughly the bytes that this would take in an unstreamed reply. */
  private static long weight(JsonNode node) {
    long weight = 4L + WireJson.text(node).length();
    for (JsonNode child : node) {
      weight += weight(child);
    }
    return weight;
  }

  private void hold(long bytes) {
    boolean fits = memory.resize(held, bytes);
    held = bytes;
    if (bytes > MAX_BODY_BYTES) {
      throw tooLarge(MAX_BODY_BYTES);
    }
    if (!fits) {
      throw RequestError.retryable("too many large replies are arriving at once for this heap");
    }
  }

  private void release() {
    context.owner().cancelTimer(timer);

    memory.resize(held, 0);
    held = 0;
  }

  private void guarded(Runnable step) {
    try {
      if (!result.future().isComplete()) {
        step.run();
      }
    } catch (RuntimeException e) {
      abort(e);
    }
  }

  /** Ends an exchange whose response is complete, so that its connection can be used again. */
  private void finish(HttpClientResponse response, Supplier<JsonNode> reading) {
    if (result.future().isComplete()) {
      return;
    }
    release();
    lease.giveBack(response);
    JsonNode reply;
    try {
      reply = reading.get();
    } catch (RuntimeException e) {
      result.fail(e);
      return;
    }
    result.complete(reply);
  }

  private static JsonNode checked(byte[] bytes, HttpClientResponse response) {
    JsonNode json;
    try {
      json = WireJson.parse(bytes, 0, bytes.length);
    } catch (StreamConstraintsException | NumberFormatException e) {
      throw RequestError.tooLarge(
          "nests deeper than "
              + WireJson.MAX_DEPTH
              + " levels, or holds too many values or too long a number");
    } catch (IOException e) {
      boolean page =
          new String(bytes, 0, Math.min(bytes.length, 64), UTF_8).strip().startsWith("<");
      throw page
          ? new RequestError(
              RequestError.Kind.UNREACHABLE, "the reply is a web page, so api_base may be wrong")
          : RequestError.retryable("the reply is cut off or is not JSON");
    }
    if (json.isMissingNode()) {
      throw RequestError.retryable("the reply is blank");
    }
    if (ErrorClassifier.isError(json)) {
      throw ErrorClassifier.inside(json, response.headers());
    }
    return json;
  }

  private RequestError error(HttpClientResponse response) {
    String text = body.toString(UTF_8);
    return ErrorClassifier.of(
        response.statusCode(), response.headers(), WireJson.parseOrMissing(text), text);
  }

  private static RequestError tooLarge(int limit) {
    return RequestError.tooLarge("is larger than " + (limit >> 20) + " MiB");
  }

  private void broken(Throwable cause) {
    abort(RequestError.retryable("the connection broke: " + describe(cause)));
  }

  private static RequestError unreachable(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        return new RequestError(
            RequestError.Kind.SETUP, "its certificate is not trusted: " + describe(cause));
      }
      if (describe(cause).contains("407 Proxy Authentication")) {
        return new RequestError(
            RequestError.Kind.SETUP, 407, "the proxy asks for a login", RequestError.NO_WAIT);
      }
    }
    return new RequestError(
        RequestError.Kind.UNREACHABLE, "no connection could be made: " + describe(failure));
  }

  private static String describe(Throwable cause) {
    return Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
  }
}
