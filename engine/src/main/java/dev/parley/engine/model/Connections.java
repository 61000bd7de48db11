package dev.parley.engine.model;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.core.net.ProxyOptions;
import io.vertx.core.net.SocketAddress;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One lane's connections to one server. */
final class Connections {
  private static final int CONNECT_TIMEOUT_MILLIS = 30_000;

  /** Vert.x scans a whole pool for each request, so many small ones cost less than a large one. */
  private static final int POOL_SIZE = 256;

  /** Some of the connections, and how many of them are spoken for. */
  static final class Pool {
    private final HttpClient client;
    private final AtomicInteger taken = new AtomicInteger();

    private Pool(HttpClient client) {
      this.client = client;
    }

    void giveBack() {
      taken.decrementAndGet();
    }
  }

  private final Vertx vertx;
  private final Address address;
  private final boolean proxied;
  private final HttpClientOptions clientOptions;
  private final List<Pool> pools = new ArrayList<>();
  private final Map<Endpoint, MultiMap> headers = new ConcurrentHashMap<>();
  private @Nullable Future<SocketAddress> server;
  private int failedAddresses;

  Connections(Vertx vertx, Endpoint endpoint) {
    this.vertx = vertx;
    this.address = endpoint.address();
    this.proxied = endpoint.proxy().isPresent();
    HttpClientOptions options =
        new HttpClientOptions()
            .setConnectTimeout(CONNECT_TIMEOUT_MILLIS)
            .setMaxChunkSize(1 << 16)
            .setMaxHeaderSize(1 << 16);
    endpoint.proxy().ifPresent(proxy -> options.setProxyOptions(proxyOptions(proxy)));
    if (address.tls()) {
      options.setSsl(true).setForceSni(true);
      endpoint
          .authorities()
          .ifPresent(
              pem ->
                  options.setTrustOptions(new PemTrustOptions().addCertValue(Buffer.buffer(pem))));
    }
    this.clientOptions = options;
  }

  static ProxyOptions proxyOptions(Address proxy) {
    ProxyOptions options = new ProxyOptions().setHost(proxy.bareHost()).setPort(proxy.port());
    String login = proxy.login();
    if (login != null) {
      String[] parts = login.split(":", 2);
      options.setUsername(parts[0]).setPassword(parts.length > 1 ? parts[1] : "");
    }
    return options;
  }

  /** A pool with room for one more request. */
  synchronized Pool take() {
    for (Pool pool : pools) {
      if (pool.taken.get() < POOL_SIZE) {
        pool.taken.incrementAndGet();
        return pool;
      }
    }
    pools.add(
        new Pool(
            vertx.createHttpClient(clientOptions, new PoolOptions().setHttp1MaxSize(POOL_SIZE))));
    return take();
  }

  /** A request on an open connection, with nothing sent yet. Completes on the given context. */
  Future<HttpClientRequest> request(Pool pool, Context context, Endpoint endpoint) {
    HttpClient client = pool.client;
    RequestOptions options =
        new RequestOptions()
            .setMethod(HttpMethod.POST)
            .setHost(address.host())
            .setPort(address.port())
            .setURI(endpoint.address().target())
            .setFollowRedirects(false)
            .setHeaders(
                headers.computeIfAbsent(
                    endpoint, e -> HttpHeaders.headers().addAll(e.credentials().headers())));
    if (proxied) {
      return client.request(options);
    }
    Future<SocketAddress> lookUp = server();
    Future<SocketAddress> found =
        lookUp.isComplete()
            ? lookUp
            : Future.fromCompletionStage(lookUp.toCompletionStage(), context);
    Future<HttpClientRequest> request =
        found.succeeded()
            ? client.request(options.setServer(found.result()))
            : found.compose(at -> client.request(options.setServer(at)));
    return request.onFailure(cause -> forget(lookUp));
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

  synchronized Future<Void> close() {
    return Future.join(pools.stream().map(pool -> pool.client.close()).toList()).mapEmpty();
  }
}
