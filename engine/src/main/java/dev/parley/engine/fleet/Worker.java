package dev.parley.engine.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Models;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.LanePool;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.ProcessLoad;
import dev.parley.engine.run.Stop;
import dev.parley.engine.store.Manifest;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** A member of a fleet. It serves one run after another, with its own keys, endpoints and data. */
public final class Worker {
  private static final long LOOK_MILLIS = 200;

  /** Sets a run up from this machine's own data and models. */
  @FunctionalInterface
  public interface Planner {
    /** Throws a {@link BadInputException} if it cannot. */
    Plan plan(Manifest wanted);
  }

  private final RedisLink redis;
  private final Planner planner;
  private final Models.Options models;
  private final Budget budget;
  private final String name = UUID.randomUUID().toString();
  private final CompletableFuture<Stop> stopped = new CompletableFuture<>();
  private final Map<String, String> refused = new HashMap<>();
  private boolean hasWorked;

  public Worker(RedisLink redis, Planner planner, Models.Options models, Budget budget) {
    this.redis = redis;
    this.planner = planner;
    this.models = models;
    this.budget = budget;
  }

  /** Safe on any thread. Its open conversations go back to the queue. */
  public void stop(Stop stop) {
    stopped.complete(stop);
  }

  /**
   * Works until it is stopped or, with {@code once}, until a run that it took part in has ended.
   *
   * @return why it stopped, if it did
   * @throws BadInputException if it has to refuse the first runs that it meets
   */
  public Optional<Stop> work(boolean once) throws InterruptedException {
    redis.check();
    note("Waiting for a run on " + redis + ".");
    WorkQueue last = null;
    while (!stopped.isDone()) {
      try {
        if (once && last != null && last.hasEnded()) {
          return Optional.empty();
        }
        last = serveOne().orElse(last);
      } catch (RedisLink.Unavailable e) {
        // Between runs no work can be lost, so the worker retries indefinitely.
      }
      Thread.sleep(LOOK_MILLIS);
    }
    return Optional.of(stopped.join());
  }

  private Optional<WorkQueue> serveOne() throws InterruptedException {
    for (WorkQueue queue : WorkQueue.all(redis)) {
      Optional<String> offer = refused.containsKey(queue.id()) ? Optional.empty() : queue.offer();
      if (offer.isPresent() && serve(queue, offer.get().getBytes(UTF_8))) {
        return Optional.of(queue);
      }
    }
    if (!hasWorked && !refused.isEmpty()) {
      throw new BadInputException(String.join("\n", refused.values()));
    }
    return Optional.empty();
  }

  private boolean serve(WorkQueue queue, byte[] json) throws InterruptedException {
    RunOffer offer;
    Plan plan;
    try {
      String engine = JsonInput.read("The offer", json, JsonNode.class).path("engine").asText();
      if (!engine.equals(RunOffer.thisEngine())) {
        throw new BadInputException(
            "its engine is Parley %s, and this one is %s. Use the same jar everywhere."
                .formatted(engine, RunOffer.thisEngine()));
      }
      offer = JsonInput.read("The offer", json, RunOffer.class);
      plan = planner.plan(offer.manifest());
      List<String> changes = plan.manifest().changesFrom(offer.manifest());
      if (!changes.isEmpty()) {
        throw new BadInputException(
            "it is set up otherwise here: " + String.join("; ", changes) + ".");
      }
    } catch (BadInputException e) {
      String reason = "This worker refuses the run " + queue.id() + ": " + e.getMessage();
      refused.put(queue.id(), reason);
      if (hasWorked) {
        note(reason);
      }
      return false;
    }
    hasWorked = true;
    session(queue, plan, offer.leaseMillis());
    return true;
  }

  private void session(WorkQueue queue, Plan plan, long leaseMillis) throws InterruptedException {
    Models.Options options = ProcessLoad.withinOpenFiles(plan.withUsualCeiling(models), plan);
    Benchmark.Lease backends = plan.data().lease();
    try (backends;
        LanePool pool = new LanePool(plan.prompts(), options)) {
      pool.probe(stopped, budget.isLimited()).ifPresent(stopped::complete);
      if (stopped.isDone()) {
        return;
      }
      note(
          "Joined the run "
              + queue.id()
              + ": "
              + plan.manifest().agent().name()
              + " on "
              + plan.manifest().data().describe()
              + ".");
      Instant started = Instant.now();
      WorkerSession session =
          new WorkerSession(
              queue, name, plan, leaseMillis, pool, budget, stopped, models.notices());
      session.work();
      note(
          "Handed in "
              + Formats.count(session.delivered(), "conversation")
              + "."
              + (session.hasEnded() ? " The run has ended." : ""));
      pool.loadReport(Duration.between(started, Instant.now())).forEach(this::note);
    }
  }

  private void note(String text) {
    models.notices().accept(text);
  }
}
