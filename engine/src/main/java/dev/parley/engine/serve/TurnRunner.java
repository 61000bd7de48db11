package dev.parley.engine.serve;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.actor.Checkpoint;
import dev.parley.engine.actor.Lane;
import dev.parley.engine.actor.Supervisor;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Models;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.LanePool;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Stop;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Takes episodes from one turn of an outside player to the next, on the same lanes as a run. Safe
 * on any thread.
 */
public final class TurnRunner implements AutoCloseable {
  /** An episode's state between turns. */
  public sealed interface Position {
    List<Message> messages();
  }

  /** It is the outside player's turn. */
  public record Waiting(Checkpoint point) implements Position {
    @Override
    public List<Message> messages() {
      return point.conversation().messages();
    }
  }

  /** It has ended, and is scored if it can be. */
  public record Finished(Episode episode, List<Message> messages) implements Position {}

  private final LanePool pool;
  private final Benchmark.Lease backends;
  private final Budget budget;
  private final List<Lane> lanes;
  private final AtomicInteger ids = new AtomicInteger();
  private final Map<Integer, CompletableFuture<Position>> moving = new ConcurrentHashMap<>();
  private volatile @Nullable Stop stop;

  /**
   * Blocks until the models have answered their probes.
   *
   * @throws BadInputException if one does not
   */
  public TurnRunner(Plan plan, Party outside, Models.Options options, Budget budget) {
    this.pool = new LanePool(plan.prompts(), options);
    this.budget = budget;
    try {
      pool.probe(new CompletableFuture<>(), budget.isLimited())
          .ifPresent(
              refused -> {
                throw new BadInputException(refused.reason());
              });
      this.lanes = pool.start(plan.setup(outside), new Reports(), Integer.MAX_VALUE);
    } catch (RuntimeException e) {
      pool.close();
      throw e;
    }
    this.backends = plan.data().lease();
  }

  /**
   * Continues from this checkpoint, which is not modified. If a model's server or the budget gives
   * out, the result fails with a {@link ModelFailure}, and the same point can be tried again.
   */
  public CompletableFuture<Position> advance(Checkpoint from) {
    int id = ids.incrementAndGet();
    CompletableFuture<Position> position = new CompletableFuture<>();
    moving.put(id, position);
    lanes.get(Math.floorMod(id, lanes.size())).resume(id, from);
    return position;
  }

  @Override
  public void close() {
    pool.close();
    backends.close();
  }

  private final class Reports implements Supervisor {
    /** An open episode ends with its process, so there is nothing to resume from a journal. */
    @Override
    public CompletableFuture<Void> journal(int id, Move move) {
      budget.charge(move.reply()).ifPresent(spent -> stop = spent);
      return CompletableFuture.completedFuture(null);
    }

    @Override
    public boolean isStopping() {
      return stop != null;
    }

    @Override
    public void paused(Checkpoint checkpoint) {
      requireNonNull(moving.remove(checkpoint.job().id())).complete(new Waiting(checkpoint));
    }

    @Override
    public void finished(int id, Episode episode, List<Message> messages) {
      requireNonNull(moving.remove(id)).complete(new Finished(episode, messages));
    }

    @Override
    public void parked(int id) {
      Stop spent = stop;
      requireNonNull(moving.remove(id))
          .completeExceptionally(
              new ModelFailure(
                  ModelFailure.Kind.STOP_RUN,
                  spent == null ? "It was set aside." : spent.reason()));
    }

    @Override
    public void failed(int id, Throwable cause) {
      requireNonNull(moving.get(id)).completeExceptionally(cause);
    }

    @Override
    public void failed(Throwable cause) {
      moving.values().forEach(position -> position.completeExceptionally(cause));
    }
  }
}
