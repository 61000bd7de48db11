package dev.parley.engine.model;

import dev.parley.engine.model.http.ConnectionPool;
import dev.parley.engine.model.limit.Deadline;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One lane's connections, with a pool for each server that all roles share. Any thread may use it,
 * and a call completes on the context that made it. A call that gets no reply fails with a {@link
 * ModelFailure}; any other exception is a bug.
 */
public final class ModelClient {
  private final Vertx vertx;
  private final Models models;
  private final Map<String, ConnectionPool> pools = new ConcurrentHashMap<>();
  private final Map<History, ModelCall> open = new ConcurrentHashMap<>();
  private volatile boolean closed;

  ModelClient(Vertx vertx, Models models) {
    this.vertx = vertx;
    this.models = models;
  }

  /** Asks for the next turn, retrying as needed. The reply is not added to the history. */
  public Future<Reply> send(History history) {
    return start(history, ModelCall.Purpose.TURN);
  }

  /**
   * The same with a time limit, or null for none. At the limit the request is cancelled, and the
   * reply is {@link Outcome.Late}. Time in the queue and between attempts does not count.
   */
  public Future<Reply> send(History history, @Nullable Duration limit) {
    return start(history, ModelCall.Purpose.TURN, new Deadline(limit));
  }

  /**
   * Makes one short call with this prompt and its tools, to find a wrong key, name or server before
   * a run. It asks for a tool call, which is never run, and fails if that comes back as text. A
   * failure is {@code CONFIGURATION} or {@code STOP_RUN}.
   */
  public Future<Reply> probe(Prompt prompt) {
    return start(prompt.probe(), ModelCall.Purpose.PROBE);
  }

  /** Every open call fails as {@code CANCELLED}. */
  public void cancelAll() {
    open.values().forEach(ModelCall::cancel);
  }

  /** Cancels every call, now and from now on, and closes the connections. */
  public Future<Void> close() {
    closed = true;
    cancelAll();
    return Future.join(pools.values().stream().map(ConnectionPool::close).toList()).mapEmpty();
  }

  Future<Reply> start(History history, ModelCall.Purpose purpose) {
    return start(history, purpose, new Deadline(null));
  }

  Future<Reply> start(History history, ModelCall.Purpose purpose, Deadline deadline) {
    if (closed) {
      return Future.failedFuture(ModelFailure.cancelled());
    }
    ConnectionPool pool = poolOf(history.endpoint());
    ModelCall call =
        new ModelCall(vertx.getOrCreateContext(), this, models, pool, history, purpose, deadline);
    if (open.putIfAbsent(history, call) != null) {
      return Future.failedFuture(new IllegalStateException("This history already has a call open"));
    }
    return call.start();
  }

  private ConnectionPool poolOf(Endpoint endpoint) {
    return pools.computeIfAbsent(
        endpoint.address().origin(), origin -> new ConnectionPool(vertx, endpoint.target()));
  }

  void finished(History history) {
    open.remove(history);
  }
}
