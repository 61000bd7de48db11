package dev.parley.engine.bench;

import dev.parley.engine.actor.Lane;
import dev.parley.engine.model.History;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Reply;
import dev.parley.engine.model.Usage;
import dev.parley.engine.model.limit.ServerStats;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.DryRun;
import dev.parley.engine.run.LanePool;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Stop;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/**
 * Sends a model's server the requests of real conversations, so many at a time. Nothing is scored.
 */
public final class LoadTest {
  /**
   * One level of concurrency. Latencies are milliseconds, of the requests that were answered.
   *
   * @param refused attempts that the server turned away as too many
   * @param failed attempts that went wrong in any other way
   */
  public record Level(
      int concurrency,
      int answered,
      long refused,
      long failed,
      double requestsPerSecond,
      double outputTokensPerSecond,
      long p50,
      long p90,
      long p99) {}

  private final Plan plan;
  private final List<Supplier<History>> requests;
  private final Models.Options options;
  private final Budget budget;
  private final CompletableFuture<Stop> stopped = new CompletableFuture<>();
  private final AtomicInteger sent = new AtomicInteger();

  /** {@code plan} has a model as its agent, and no other. */
  public LoadTest(Plan plan, Models.Options options, Budget budget) {
    this.plan = plan;
    this.requests = new DryRun(plan).agentRequests();
    this.options = options;
    this.budget = budget;
  }

  /** How many requests a level takes: four rounds, and enough for percentiles. */
  public static int requestsAt(int concurrency) {
    return Math.max(16, 4 * concurrency);
  }

  /** Safe on any thread. */
  public void stop(Stop stop) {
    stopped.complete(stop);
  }

  public Optional<Stop> stopped() {
    return Optional.ofNullable(stopped.getNow(null));
  }

  /** Empty if it was stopped before the level's end. */
  public Optional<Level> measure(int concurrency) {
    try (LanePool pool = new LanePool(plan.prompts(), options.withCeiling(concurrency))) {
      pool.probe(stopped, budget.isLimited()).ifPresent(this::stop);
      ServerStats before = pool.models().reports().get(0);
      Queue<Reply> replies = new ConcurrentLinkedQueue<>();
      AtomicInteger left = new AtomicInteger(requestsAt(concurrency));
      CompletableFuture<?>[] senders =
          Stream.generate(CompletableFuture<Void>::new)
              .limit(concurrency)
              .toArray(CompletableFuture<?>[]::new);
      long started = System.nanoTime();
      for (int sender = 0; sender < concurrency; sender++) {
        send(
            pool.lane(sender % Runtime.getRuntime().availableProcessors()),
            left,
            replies,
            senders[sender]);
      }
      CompletableFuture.anyOf(CompletableFuture.allOf(senders), stopped).join();
      double seconds = (System.nanoTime() - started) / 1e9;
      if (stopped.isDone()) {
        return Optional.empty();
      }
      ServerStats after = pool.models().reports().get(0);
      Histogram latency = new Histogram(3);
      replies.forEach(reply -> latency.recordValue(reply.latencyMillis()));
      long tokens =
          replies.stream()
              .flatMap(reply -> Stream.ofNullable(reply.usage()))
              .mapToLong(Usage::output)
              .sum();
      return Optional.of(
          new Level(
              concurrency,
              replies.size(),
              after.refused() - before.refused(),
              after.failed() - before.failed(),
              replies.size() / seconds,
              tokens / seconds,
              latency.getValueAtPercentile(50),
              latency.getValueAtPercentile(90),
              latency.getValueAtPercentile(99)));
    }
  }

  private void send(
      Lane lane, AtomicInteger left, Queue<Reply> replies, CompletableFuture<?> done) {
    if (stopped.isDone() || left.getAndDecrement() <= 0) {
      done.complete(null);
      return;
    }
    lane.ask(requests.get(sent.getAndIncrement() % requests.size()).get())
        .onComplete(
            (reply, cause) -> {
              if (cause == null) {
                replies.add(reply);
                budget.charge(reply).ifPresent(this::stop);
              } else if (!(cause instanceof ModelFailure failure
                  && failure.kind() == ModelFailure.Kind.CONVERSATION)) {
                stop(Stop.failure(cause));
              }
              send(lane, left, replies, done);
            });
  }
}
