package dev.parley.engine.view;

import dev.parley.value.BadInputException;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A web server for the runs under one folder. It reads them and changes nothing. */
public final class Viewer implements AutoCloseable {
  /** The port to ask for when any will do, so that links stay the same from day to day. */
  public static final int USUAL_PORT = 7878;

  private static final int WORKERS = 6;

  private final Vertx vertx;
  private final String address;

  private Viewer(Vertx vertx, String address) {
    this.vertx = vertx;
    this.address = address;
  }

  /**
   * Returns once the server is listening.
   *
   * @param folder a folder of runs, or a single run
   * @param port 0 for any free one; null for the usual one if it is free
   * @param otherNames further names by which a browser may reach it
   */
  public static Viewer start(
      Path folder, String host, @Nullable Integer port, List<String> otherNames) {
    InetAddress bound = resolved(host);
    String name = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    HostCheck hosts =
        new HostCheck(
            Stream.concat(Stream.of(name), otherNames.stream()).toList(),
            bound.isAnyLocalAddress());
    Vertx vertx =
        Vertx.vertx(
            new VertxOptions()
                .setEventLoopPoolSize(1)
                .setWorkerPoolSize(WORKERS)
                .setMaxWorkerExecuteTime(Duration.ofHours(1).toNanos())
                .setFileSystemOptions(
                    new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
    try {
      WorkerExecutor labelling = vertx.createSharedWorkerExecutor("parley-labels", 1);
      Shelf shelf =
          new Shelf(folder, task -> labelling.executeBlocking(Executors.callable(task), false));
      Handler<HttpServerRequest> routes = new Routes(shelf, hosts).on(vertx);
      IntFunction<Future<HttpServer>> listening =
          number ->
              vertx
                  .createHttpServer(new HttpServerOptions().setHttp2ClearTextEnabled(false))
                  .requestHandler(routes)
                  .listen(number, bound.getHostAddress());
      Future<HttpServer> server =
          port == null
              ? listening.apply(USUAL_PORT).recover(taken -> listening.apply(0))
              : listening.apply(port);
      int actual = server.recover(cause -> refused(name, port, cause)).await().actualPort();
      String shown = bound.isAnyLocalAddress() ? "localhost" : name;
      return new Viewer(vertx, "http://" + shown + ":" + actual + "/");
    } catch (RuntimeException e) {
      vertx.close().await();
      throw e;
    }
  }

  public String address() {
    return address;
  }

  @Override
  public void close() {
    vertx.close().await();
  }

  private static InetAddress resolved(String host) {
    try {
      return InetAddress.getByName(host);
    } catch (UnknownHostException e) {
      throw new BadInputException("--host " + host + " is no address of this machine.", e);
    }
  }

  private static Future<HttpServer> refused(String host, @Nullable Integer port, Throwable cause) {
    return Future.failedFuture(
        new BadInputException(
            "Cannot listen on %s%s: %s. Choose another --host or --port; --port 0 takes any."
                .formatted(host, port == null ? "" : ":" + port, cause.getMessage()),
            cause));
  }
}
