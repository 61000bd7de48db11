package dev.parley.engine.net;

import dev.parley.value.BadInputException;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a server is to listen. */
public final class Binding {
  public static final String LOOPBACK = "127.0.0.1";
  private static final int LAST_PORT = 65_535;

  /** Thousands of clients may connect at the same moment. */
  private static final int BACKLOG = 16_384;

  private final String prefix;
  private final String name;
  private final InetAddress address;
  private final @Nullable Integer port;

  /**
   * Looks the host up.
   *
   * @param prefix of the options that gave them, such as {@code --} for {@code --host}
   * @param port 0 for any free one; null for the server's usual one if that is free
   */
  public Binding(String prefix, String host, @Nullable Integer port) {
    if (port != null && (port < 0 || port > LAST_PORT)) {
      throw new BadInputException(prefix + "port is from 0 to 65535, not " + port + ".");
    }
    this.prefix = prefix;
    this.name = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    this.port = port;
    try {
      this.address = InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new BadInputException(prefix + "host " + host + " is no address of this machine.", e);
    }
  }

  /** Any free port on loopback. */
  public static Binding local() {
    return new Binding("--", LOOPBACK, 0);
  }

  public boolean isLoopback() {
    return address.isLoopbackAddress();
  }

  public boolean isEverywhere() {
    return address.isAnyLocalAddress();
  }

  /** Admits this host's name and these others. */
  public HostCheck hosts(List<String> otherNames) {
    return new HostCheck(
        Stream.concat(Stream.of(name), otherNames.stream()).toList(), isEverywhere());
  }

  /** Blocks until the server listens, and returns its address with no final slash. */
  public String listen(Vertx vertx, int usualPort, Handler<HttpServerRequest> handler) {
    IntFunction<Future<HttpServer>> listening =
        number ->
            vertx
                .createHttpServer(
                    new HttpServerOptions()
                        .setHttp2ClearTextEnabled(false)
                        .setHandle100ContinueAutomatically(true)
                        .setAcceptBacklog(BACKLOG))
                .requestHandler(handler)
                .listen(number, address.getHostAddress());
    Future<HttpServer> server =
        port == null
            ? listening.apply(usualPort).recover(taken -> listening.apply(0))
            : listening.apply(port);
    int actual = server.recover(this::refused).await().actualPort();
    return "http://" + (isEverywhere() ? "localhost" : name) + ":" + actual;
  }

  private Future<HttpServer> refused(Throwable cause) {
    return Future.failedFuture(
        new BadInputException(
            "Cannot listen on %s%s: %s. Choose another %shost or %sport; %sport 0 takes any."
                .formatted(
                    name,
                    port == null ? "" : ":" + port,
                    cause.getMessage(),
                    prefix,
                    prefix,
                    prefix),
            cause));
  }
}
