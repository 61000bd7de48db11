package dev.parley.engine.benchmark.remote;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.model.http.HttpTarget;
import dev.parley.engine.net.EventLoops;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Opens connections to one back end, and owns the processes, threads and sockets behind them. It
 * starts nothing until it is asked, and ends it all when the last lease is closed.
 */
public final class Connector {
  private static final int LAST_WAIT_SECONDS = 5;

  /** How a back end is reached. */
  public sealed interface Address {}

  /** An MCP server that gets a process for each connection. */
  public record Command(List<String> words, Path folder, Map<String, String> environment)
      implements Address {}

  /** An MCP server over Streamable HTTP. */
  public record McpServer(HttpTarget target) implements Address {}

  /** A service whose operations are its tools. */
  public record Service(HttpTarget target, OpenApi description) implements Address {}

  private final Address address;
  private final Peer peer;
  private final Executor threads =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "parley-backend");
            thread.setDaemon(true);
            return thread;
          });
  private final Set<ChildProcess> children = ConcurrentHashMap.newKeySet();
  private final Queue<CompletableFuture<?>> goodbyes = new ConcurrentLinkedDeque<>();
  private @Nullable Vertx vertx;
  private @Nullable Http http;
  private int leases;

  public Connector(Address address, Peer peer) {
    this.address = address;
    this.peer = peer;
  }

  public Peer peer() {
    return peer;
  }

  /** Whether every connection reaches the same server. */
  public boolean isShared() {
    return !(address instanceof Command);
  }

  public CompletableFuture<Connection> connect(String conversation) {
    // Making a process or an HTTP client blocks, and the caller may be an event loop.
    CompletableFuture<Connection> opening =
        completedFuture(conversation).thenComposeAsync(this::open, threads);
    return Futures.beforeTheCall(opening);
  }

  private CompletableFuture<Connection> open(String conversation) {
    if (address instanceof Service service) {
      return completedFuture(
          new OpenApiConnection(service.description(), http(service.target()), peer));
    }
    Transport transport =
        address instanceof McpServer server
            ? new StreamableHttp(http(server.target()), peer, conversation, this::track)
            : start((Command) address, conversation);
    return McpConnection.open(transport, peer);
  }

  /**
   * Under the lock, so that the last lease cannot be closed between a process's start and its
   * entry.
   */
  private synchronized ChildProcess start(Command command, String conversation) {
    ProcessBuilder builder =
        new ProcessBuilder(command.words()).directory(command.folder().toAbsolutePath().toFile());
    builder.environment().putAll(command.environment());
    builder.environment().put("PARLEY_CONVERSATION", conversation);
    ChildProcess child = new ChildProcess(builder, peer, threads);
    children.add(child);
    var unused = child.gone().thenRun(() -> children.remove(child));
    return child;
  }

  private synchronized Http http(HttpTarget target) {
    if (http == null) {
      vertx = EventLoops.single();
      http = new Http(vertx, target, peer);
    }
    return http;
  }

  private void track(CompletableFuture<?> work) {
    goodbyes.removeIf(CompletableFuture::isDone);
    goodbyes.add(work);
  }

  /** Blocks while one connection lists its tools. */
  public List<RemoteTool> listTools() {
    Benchmark.Lease lease = lease();
    try (lease) {
      return Futures.await(
          connect(UUID.randomUUID().toString())
              .thenCompose(line -> line.tools().whenComplete((tools, failure) -> line.close())));
    }
  }

  /** Blocks while it fetches a text, such as a service's description. */
  public static String fetch(HttpTarget target, Peer peer) {
    Vertx own = EventLoops.single();
    try {
      Http client = new Http(own, target, peer);
      Http.Request request = new Http.Request("GET", HttpMethod.GET, client.base(), Map.of(), null);
      return Futures.await(
          client
              .send(request, chunk -> {})
              .thenApply(
                  response -> {
                    if (response.status() >= 400) {
                      throw client.refusal(request, response, false);
                    }
                    return response.body();
                  }));
    } finally {
      own.close();
    }
  }

  public synchronized Benchmark.Lease lease() {
    leases++;
    AtomicBoolean held = new AtomicBoolean(true);
    return () -> {
      if (held.getAndSet(false)) {
        release();
      }
    };
  }

  private void release() {
    waitFor(goodbyes.stream());
    List<ChildProcess> left;
    synchronized (this) {
      if (--leases > 0) {
        return;
      }
      left = List.copyOf(children);
      if (vertx != null) {
        vertx.close();
      }
      vertx = null;
      http = null;
    }
    left.forEach(ChildProcess::close);
    waitFor(left.stream().map(ChildProcess::gone));
  }

  private static void waitFor(Stream<? extends CompletableFuture<?>> work) {
    CompletableFuture.allOf(work.toArray(CompletableFuture<?>[]::new))
        .exceptionally(failure -> null)
        .completeOnTimeout(null, LAST_WAIT_SECONDS, TimeUnit.SECONDS)
        .join();
  }
}
