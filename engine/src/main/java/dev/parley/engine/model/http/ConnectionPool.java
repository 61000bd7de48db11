package dev.parley.engine.model.http;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClientAgent;
import io.vertx.core.http.HttpClientConnection;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpConnectOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One lane's connections to one server. The idle ones are kept on a stack here, because Vert.x's
 * pool looks through all of its connections for each request.
 */
public final class ConnectionPool {
  private static final int CONNECT_TIMEOUT_MILLIS = 30_000;

  /** A router may drop a connection that is idle for longer, and tell neither end. */
  private static final long MAX_IDLE_NANOS = TimeUnit.SECONDS.toNanos(60);

  /** The limit on requests in flight is kept elsewhere. */
  private static final int MAX_THROUGH_PROXY = 16_384;

  /** One request's use of a connection. */
  final class Lease {
    private @Nullable PooledConnection line;

    /** A request on an open connection, with nothing sent yet. Completes on the given context. */
    Future<HttpClientRequest> request(Context context, HttpTarget target) {
      RequestOptions options = requests.computeIfAbsent(target, HttpTarget::requestOptions);
      if (proxied) {
        return client.request(options); // Only Vert.x's own pool supports proxies.
      }
      line = takeIdle();
      if (line != null) {
        return line.connection.request(options);
      }
      return connect(context)
          .compose(
              opened -> {
                line = new PooledConnection(opened);
                return opened.request(options);
              });
    }

    /** Keeps the connection for another request, now that this response has been read whole. */
    void giveBack(HttpClientResponse response) {
      PooledConnection used = line;
      if (used != null && staysOpen(response)) {
        keep(used);
      } else if (used != null) {
        used.connection.close();
      }
    }
  }

  private static final class PooledConnection {
    final HttpClientConnection connection;
    volatile boolean closed;
    long idleSince;

    PooledConnection(HttpClientConnection connection) {
      this.connection = connection;
      // A request in flight gets the error through its own handler.
      connection.exceptionHandler(cause -> closed = true).closeHandler(nothing -> closed = true);
    }
  }

  private final Vertx vertx;
  private final HttpUrl address;
  private final boolean proxied;
  private final HttpClientAgent client;
  private final Deque<PooledConnection> idle = new ArrayDeque<>();
  private final Map<HttpTarget, RequestOptions> requests = new ConcurrentHashMap<>();
  private @Nullable Future<SocketAddress> server;
  private int failedAddresses;

  public ConnectionPool(Vertx vertx, HttpTarget target) {
    this.vertx = vertx;
    this.address = target.address();
    this.proxied = target.isProxied();
    HttpClientOptions options =
        target
            .clientOptions()
            .setConnectTimeout(CONNECT_TIMEOUT_MILLIS)
            .setMaxChunkSize(1 << 16)
            .setMaxHeaderSize(1 << 16);
    this.client =
        vertx.createHttpClient(options, new PoolOptions().setHttp1MaxSize(MAX_THROUGH_PROXY));
  }

  Lease lease() {
    return new Lease();
  }

  /** llama.cpp hangs up after every stream, although its headers promise otherwise. */
  private static boolean staysOpen(HttpClientResponse response) {
    MultiMap headers = response.headers();
    return response.version() == HttpVersion.HTTP_1_1
        && !headers.contains(HttpHeaders.CONNECTION, HttpHeaders.CLOSE, true)
        && !(headers.contains(HttpHeaders.SERVER, "llama.cpp", true)
            && headers.contains(HttpHeaders.TRANSFER_ENCODING));
  }

  private synchronized @Nullable PooledConnection takeIdle() {
    for (PooledConnection line = idle.poll(); line != null; line = idle.poll()) {
      if (!line.closed && System.nanoTime() - line.idleSince < MAX_IDLE_NANOS) {
        return line;
      }
      line.connection.close();
    }
    return null;
  }

  private synchronized void keep(PooledConnection line) {
    line.idleSince = System.nanoTime();
    idle.push(line);
  }

  private Future<HttpClientConnection> connect(Context context) {
    Future<SocketAddress> lookUp = server();
    Function<SocketAddress, Future<HttpClientConnection>> connecting =
        at ->
            client.connect(
                new HttpConnectOptions()
                    .setHost(address.host())
                    .setPort(address.port())
                    .setServer(at));
    return (lookUp.succeeded()
            ? connecting.apply(lookUp.result())
            : Future.fromCompletionStage(lookUp.toCompletionStage(), context).compose(connecting))
        .onFailure(cause -> forget(lookUp));
  }

  /**
   * The system's resolver knows names that Netty's does not. A name's addresses are tried in turn,
   * since a local server may listen on only one of 127.0.0.1 and ::1.
   */
  private synchronized Future<SocketAddress> server() {
    if (server == null) {
      int turn = failedAddresses;
      server =
          vertx.executeBlocking(
              () -> {
                InetAddress[] all = InetAddress.getAllByName(address.bareHost());
                return SocketAddress.inetSocketAddress(
                    new InetSocketAddress(all[turn % all.length], address.port()));
              },
              false);
    }
    return server;
  }

  private synchronized void forget(Future<SocketAddress> failed) {
    if (failed.equals(server)) {
      server = null;
      failedAddresses++;
    }
  }

  public Future<Void> close() {
    return client.close();
  }
}
