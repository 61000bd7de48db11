package dev.parley.engine.view;

import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpServerRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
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
    Binding binding = new Binding("--", host, port);
    Vertx vertx = Vertx.vertx(EventLoops.options().setWorkerPoolSize(WORKERS));
    try {
      WorkerExecutor labelling = vertx.createSharedWorkerExecutor("parley-labels", 1);
      RunStorage storage =
          new RunStorage(
              folder, task -> labelling.executeBlocking(Executors.callable(task), false));
      Handler<HttpServerRequest> routes = new Routes(storage, binding.hosts(otherNames)).on(vertx);
      return new Viewer(vertx, binding.listen(vertx, USUAL_PORT, routes) + "/");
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
}
