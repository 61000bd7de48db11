package dev.parley.engine.benchmark.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.model.http.HttpTarget;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.streams.WriteStream;
import io.vertx.ext.web.client.WebClient;
import io.vertx.ext.web.client.WebClientOptions;
import io.vertx.ext.web.codec.BodyCodec;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** Sends requests to one server through Vert.x Web Client, each once, and bounds their answers. */
final class Http {
  private static final int MAX_CONNECTIONS = 4096;

  /**
   * One request.
   *
   * @param name what is asked for, for messages
   * @param body null if there is none
   */
  record Request(
      String name,
      HttpMethod method,
      String target,
      Map<String, String> headers,
      @Nullable String body) {}

  record Response(int status, MultiMap headers, String body) {}

  private final Vertx vertx;
  private final WebClient client;
  private final HttpTarget target;
  private final Peer peer;

  Http(Vertx vertx, HttpTarget target, Peer peer) {
    this.vertx = vertx;
    this.target = target;
    this.peer = peer;
    // A busy server may close a kept connection just as a write is sent on it, and nobody could
    // then tell whether the write was made. So each request has a connection of its own.
    HttpClient connections =
        vertx
            .httpClientBuilder()
            .with(target.clientOptions().setKeepAlive(false))
            .with(new PoolOptions().setHttp1MaxSize(MAX_CONNECTIONS))
            // The request reports its own failure, and Vert.x would log it as well.
            .withConnectHandler(connection -> connection.exceptionHandler(reported -> {}))
            .build();
    this.client = WebClient.wrap(connections, new WebClientOptions().setFollowRedirects(false));
  }

  /** The path and query of the server's address. */
  String base() {
    return target.requestOptions().getURI();
  }

  /** Fails for a status that says the server cannot serve us, whatever we ask. */
  CompletableFuture<Response> send(Request request, Consumer<byte[]> onChunk) {
    CompletableFuture<Response> answer = new CompletableFuture<>();
    Body body = new Body(answer, onChunk);
    RequestOptions options =
        target.requestOptions().setMethod(request.method()).setURI(request.target());
    request.headers().forEach(options::putHeader);
    Buffer sent = request.body() == null ? null : Buffer.buffer(request.body());
    vertx.runOnContext(
        now ->
            Future.succeededFuture()
                .compose(
                    nothing ->
                        client
                            .request(options)
                            .timeout(2 * peer.timeout().toMillis())
                            .as(BodyCodec.pipe(body))
                            .sendBuffer(sent))
                .onComplete(
                    head ->
                        answer.complete(
                            new Response(head.statusCode(), head.headers(), body.text())),
                    cause -> answer.completeExceptionally(failure(request, cause))));
    return peer.within(peer.timeout(), request.name(), answer)
        .thenApply(response -> served(request, response));
  }

  private Backend.Unavailable failure(Request request, Throwable cause) {
    if (cause instanceof Backend.Unavailable known) {
      return known;
    }
    String why = peer.quoted(String.valueOf(cause.getMessage()));
    return cause instanceof ConnectException
            || cause instanceof UnknownHostException
            || cause instanceof SSLHandshakeException
        ? peer.failure("cannot be reached: " + why, false)
        : peer.failure("broke off its answer to " + request.name() + ": " + why, true);
  }

  private Response served(Request request, Response response) {
    int status = response.status();
    boolean turnedAway = status == 401 || status == 407 || status == 429 || status / 100 == 3;
    if (turnedAway || status >= 500) {
      // 303 follows a write that was made.
      throw refusal(request, response, !turnedAway || status == 302 || status == 303);
    }
    return response;
  }

  Backend.Unavailable refusal(Request request, Response response, boolean sent) {
    String said = peer.quoted(response.body());
    return peer.failure(
        "answered %s with HTTP %s%s"
            .formatted(request.name(), response.status(), said.isEmpty() ? "" : ": " + said),
        sent);
  }

  /** Collects an answer. A write that fails makes the client drop the connection. */
  private final class Body implements WriteStream<Buffer> {
    private final Buffer all = Buffer.buffer();
    private final CompletableFuture<Response> answer;
    private final Consumer<byte[]> onChunk;

    Body(CompletableFuture<Response> answer, Consumer<byte[]> onChunk) {
      this.answer = answer;
      this.onChunk = onChunk;
    }

    String text() {
      return all.toString(UTF_8);
    }

    @Override
    public Future<Void> write(Buffer chunk) {
      if (answer.isDone() || all.length() + chunk.length() > peer.maxBytes()) {
        answer.completeExceptionally(peer.tooLarge());
        return Future.failedFuture(peer.tooLarge());
      }
      all.appendBuffer(chunk);
      onChunk.accept(chunk.getBytes());
      return Future.succeededFuture();
    }

    @Override
    public Future<Void> end() {
      return Future.succeededFuture();
    }

    @Override
    public Body exceptionHandler(@Nullable Handler<Throwable> handler) {
      return this;
    }

    @Override
    public Body setWriteQueueMaxSize(int size) {
      return this;
    }

    @Override
    public boolean writeQueueFull() {
      return false;
    }

    @Override
    public Body drainHandler(@Nullable Handler<Void> handler) {
      return this;
    }
  }
}
