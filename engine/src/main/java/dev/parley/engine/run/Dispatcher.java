package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.actor.Job;
import dev.parley.engine.actor.Lane;
import dev.parley.engine.actor.Supervisor;
import dev.parley.engine.model.Models;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.RunWriter;
import dev.parley.transcript.Message;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Opens episodes as the models and the budget have room for them, and counts them as they close. It
 * runs on its caller's thread, so it may read the journal. An episode is open until it is on disk,
 * which keeps memory in step with the conversations in flight.
 */
final class Dispatcher implements Supervisor {
  private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  /** How long cancelled calls get to report back before the run ends without them. */
  private static final Duration LAST_WAIT = Duration.ofSeconds(2);

  /** {@code episode} is null if it was set aside. */
  private record Closed(int id, @Nullable Episode episode) {}

  private record Stopping(Stop stop, long cancelAtNanos) {}

  private final RunWriter writer;
  private final Models models;
  private final Budget budget;
  private final BudgetGate gate;
  private final Consumer<Episode> stored;
  private final BlockingQueue<Closed> closed = new LinkedBlockingQueue<>();
  private final AtomicReference<@Nullable Stopping> stopping = new AtomicReference<>();
  private final Map<Integer, Integer> laneOf = new HashMap<>();
  private final long startedNanos = System.nanoTime();
  private Progress counted;

  Dispatcher(Plan plan, RunWriter writer, LanePool pool, Budget budget, Consumer<Episode> stored) {
    this.stored = stored;
    this.writer = writer;
    this.models = pool.models();
    this.budget = budget;
    this.gate = new BudgetGate(budget, pool.probeCost(), this::stop);
    this.counted = Progress.opened(plan.manifest().planned(), writer);
  }

  /** Returns when every episode has closed or, after a stop, when the open ones have. */
  Progress run(Backlog backlog, List<Lane> lanes, Consumer<Progress> watcher)
      throws InterruptedException {
    int[] load = new int[lanes.size()];
    long tickAt = System.nanoTime();
    while (true) {
      admit(backlog, lanes, load);
      if (laneOf.isEmpty()) {
        return progress();
      }
      long now = System.nanoTime();
      if (now - tickAt >= 0) {
        tickAt = now + TICK_NANOS;
        watcher.accept(progress());
        Stopping stop = stopping.get();
        if (stop != null && now - stop.cancelAtNanos() >= 0) {
          lanes.forEach(Lane::cancelCalls);
          if (now - stop.cancelAtNanos() > LAST_WAIT.toNanos()) {
            return progress();
          }
        }
      }
      for (Closed one = closed.poll(tickAt - now, TimeUnit.NANOSECONDS);
          one != null;
          one = closed.poll()) {
        load[requireNonNull(laneOf.remove(one.id()))]--;
        gate.closed(one.id(), one.episode() != null && one.episode().isScored());
        count(one.episode());
      }
    }
  }

  private void admit(Backlog backlog, List<Lane> lanes, int[] load) {
    int wanted = Math.min(backlog.size(), models.conversations() - laneOf.size());
    for (int room = gate.room(wanted, backlog.size()); room > 0 && !isStopping(); room--) {
      Job job = backlog.take(this::failed);
      gate.opened(job.id(), job.recorded());
      int idlest = 0;
      for (int lane = 1; lane < load.length; lane++) {
        idlest = load[lane] < load[idlest] ? lane : idlest;
      }
      load[idlest]++;
      laneOf.put(job.id(), idlest);
      lanes.get(idlest).open(job);
    }
  }

  private void count(@Nullable Episode episode) {
    if (episode != null) {
      stored.accept(episode);
      counted = counted.plus(episode);
    }
  }

  private Progress progress() {
    Stopping stop = stopping.get();
    return counted
        .withInFlight(laneOf.size())
        .withSpent(budget.spent())
        .withElapsed(Duration.ofNanos(System.nanoTime() - startedNanos))
        .withStop(stop == null ? null : stop.stop());
  }

  /** The first reason stands, and the earliest deadline. */
  void stop(Stop stop) {
    Stopping fresh = new Stopping(stop, System.nanoTime() + stop.grace().toNanos());
    stopping.updateAndGet(
        earlier -> {
          if (earlier == null) {
            return fresh;
          }
          return fresh.cancelAtNanos() - earlier.cancelAtNanos() < 0
              ? new Stopping(earlier.stop(), fresh.cancelAtNanos())
              : earlier;
        });
    gate.lift();
  }

  @Override
  public boolean isStopping() {
    return stopping.get() != null;
  }

  @Override
  public CompletableFuture<Void> journal(int id, Move move) {
    CompletableFuture<Void> affordable = gate.charge(id, move);
    return writer.append(move).thenCompose(written -> affordable);
  }

  @Override
  public void finished(int id, Episode episode, List<Message> messages) {
    Future.fromCompletionStage(writer.append(episode, messages))
        .onComplete(
            written -> closed.add(new Closed(id, episode)),
            cause -> {
              failed(cause);
              parked(id);
            });
  }

  @Override
  public void parked(int id) {
    closed.add(new Closed(id, null));
  }

  @Override
  public void failed(Throwable cause) {
    Stop stop = Stop.failure(cause);
    stop(new Stop(models.redact(stop.reason()), stop.grace()));
  }
}
