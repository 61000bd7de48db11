package dev.parley.engine.fleet;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.actor.Lane;
import dev.parley.engine.actor.Supervisor;
import dev.parley.engine.fleet.WorkQueue.Done;
import dev.parley.engine.fleet.WorkQueue.Entry;
import dev.parley.engine.fleet.WorkQueue.Work;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.BudgetGate;
import dev.parley.engine.run.LanePool;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Stop;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import io.vertx.core.Future;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One worker's work on one run: it takes episodes when it has capacity, and submits their results.
 */
final class WorkerSession implements Supervisor {
  private static final long TICK_MILLIS = 50;

  /** Few at a time, so that one worker does not take a small run for itself. */
  private static final int TAKEN_AT_ONCE = 16;

  /** How long results are held for a run whose streams are gone. */
  private static final Duration HOLD = Duration.ofMinutes(10);

  /** An episode that this worker has. Redis may have given it out under several entries. */
  private record Held(Set<String> entries, List<Move> moves) {}

  /** {@code done} is null if it was set aside. */
  private record Closed(int slot, @Nullable Done done) {}

  private final WorkQueue queue;
  private final String name;
  private final Plan plan;
  private final long leaseMillis;
  private final LanePool pool;
  private final BudgetGate gate;
  private final CompletableFuture<Stop> stopped;
  private final Consumer<String> notices;
  private final Map<Integer, Held> held = new ConcurrentHashMap<>();
  private final BlockingQueue<Closed> closed = new LinkedBlockingQueue<>();
  private final Deque<Closed> outbox = new ArrayDeque<>();
  private boolean offered = true;
  private boolean ended;
  private boolean outage;
  private Instant nextRenewal = Instant.MIN;
  private Instant lastOffered = Instant.now();
  private int opened;
  private int delivered;

  WorkerSession(
      WorkQueue queue,
      String name,
      Plan plan,
      long leaseMillis,
      LanePool pool,
      Budget budget,
      CompletableFuture<Stop> stopped,
      Consumer<String> notices) {
    this.queue = queue;
    this.name = name;
    this.plan = plan;
    this.leaseMillis = leaseMillis;
    this.pool = pool;
    this.gate = new BudgetGate(budget, pool.probeCost(), stopped::complete);
    Future.fromCompletionStage(stopped).onSuccess(stop -> gate.lift());
    this.stopped = stopped;
    this.notices = notices;
  }

  int delivered() {
    return delivered;
  }

  /** Whether the run is over, and not only without its coordinator. */
  boolean hasEnded() {
    return ended;
  }

  /** Returns when the run ends, when its coordinator is away and all is handed in, or on a stop. */
  void work() throws InterruptedException {
    List<Lane> lanes = pool.start(plan.setup(null), this, Integer.MAX_VALUE);
    Instant giveUp = Instant.MAX;
    while (!ended
        && !(held.isEmpty() && (!offered || stopped.isDone()))
        && Instant.now().isBefore(giveUp)) {
      if (giveUp.equals(Instant.MAX) && stopped.isDone()) {
        giveUp = Instant.now().plus(stopped.join().grace()).plusSeconds(1);
      }
      boolean busy = false;
      try {
        renew();
        handIn();
        busy = take(lanes) || !outbox.isEmpty();
        outage = false;
      } catch (RedisLink.Unavailable e) {
        if (!outage && !String.valueOf(e.getMessage()).contains("NOGROUP")) {
          notices.accept(e.getMessage() + " The open conversations go on.");
        }
        outage = true;
        nextRenewal = Instant.MIN;
      }
      if (Instant.now().isAfter(lastOffered.plus(HOLD)) && outbox.size() == held.size()) {
        return;
      }
      Optional.ofNullable(closed.poll(busy && offered ? 0 : TICK_MILLIS, TimeUnit.MILLISECONDS))
          .ifPresent(outbox::add);
      closed.drainTo(outbox);
    }
    giveBack(List.copyOf(held.keySet()));
  }

  private void renew() {
    if (Instant.now().isBefore(nextRenewal)) {
      return;
    }
    nextRenewal = Instant.now().plusMillis(Math.min(leaseMillis / 4, 1_000));
    offered = queue.offer().isPresent();
    ended = !offered && queue.hasEnded();
    lastOffered = offered ? Instant.now() : lastOffered;
    if (!ended) {
      queue.setIdle(name, entriesOf(held.keySet()), 0);
    }
  }

  /**
   * A result goes in before its job is acknowledged, so a crash between the two only repeats the
   * job.
   */
  private void handIn() {
    List<Closed> batch = outbox.stream().limit(WorkQueue.BATCH).toList();
    List<Integer> finished =
        batch.stream().filter(one -> one.done() != null).map(Closed::slot).toList();
    if (!queue.deliver(batch.stream().flatMap(one -> Stream.ofNullable(one.done())).toList())) {
      throw new RedisLink.Unavailable("NOGROUP");
    }
    queue.acknowledgeJobs(entriesOf(finished));
    giveBack(batch.stream().filter(one -> one.done() == null).map(Closed::slot).toList());
    delivered += finished.size();
    batch.forEach(one -> held.remove(outbox.removeFirst().slot()));
  }

  private boolean take(List<Lane> lanes) {
    // For all that a worker knows, the next conversation is the last.
    int room = gate.room(Math.min(TAKEN_AT_ONCE, pool.models().conversations() - held.size()), 1);
    if (room <= 0 || !offered || stopped.isDone()) {
      return false;
    }
    List<Entry<Work>> entries = queue.reclaim(name, room, leaseMillis);
    entries = entries.isEmpty() ? queue.take(name, room) : entries;
    for (Entry<Work> entry : entries) {
      entry
          .value()
          .ifPresentOrElse(
              work -> open(entry.id(), work, lanes),
              () -> queue.acknowledgeJobs(List.of(entry.id())));
    }
    return !entries.isEmpty();
  }

  private void open(String entry, Work work, List<Lane> lanes) {
    boolean fresh = !held.containsKey(work.slot());
    held.computeIfAbsent(work.slot(), slot -> new Held(new HashSet<>(), new ArrayList<>()))
        .entries()
        .add(entry);
    if (fresh) {
      gate.opened(work.slot(), work.moves());
      lanes.get(opened++ % lanes.size()).open(plan.job(work.slot(), work.moves()));
    }
  }

  /** Ends their leases now, so that no other worker need wait them out. */
  private void giveBack(List<Integer> slots) {
    try {
      queue.setIdle(name, ended ? List.of() : entriesOf(slots), 2 * leaseMillis);
    } catch (RedisLink.Unavailable e) {
      // The leases run out by themselves.
    }
  }

  private List<String> entriesOf(Collection<Integer> slots) {
    return slots.stream()
        .flatMap(slot -> requireNonNull(held.get(slot)).entries().stream())
        .toList();
  }

  /** The replies travel with the result, and the coordinator journals them. */
  @Override
  public CompletableFuture<Void> journal(int id, Move move) {
    requireNonNull(held.get(id)).moves().add(move);
    return gate.charge(id, move);
  }

  @Override
  public boolean isStopping() {
    return stopped.isDone();
  }

  @Override
  public void finished(int id, Episode episode, List<Message> messages) {
    gate.closed(id, episode.isScored());
    closed.add(new Closed(id, new Done(episode, messages, requireNonNull(held.get(id)).moves())));
  }

  @Override
  public void parked(int id) {
    gate.closed(id, false);
    closed.add(new Closed(id, null));
  }

  /** Calls that are cancelled as the session ends do not stop the worker. */
  @Override
  public void failed(Throwable cause) {
    if (!(cause instanceof ModelFailure failure && failure.kind() == ModelFailure.Kind.CANCELLED)) {
      stopped.complete(new Stop(pool.models().redact(Stop.failure(cause).reason()), Duration.ZERO));
    }
  }
}
