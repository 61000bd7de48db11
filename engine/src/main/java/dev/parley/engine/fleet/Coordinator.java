package dev.parley.engine.fleet;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.actor.Job;
import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.fleet.WorkQueue.Done;
import dev.parley.engine.fleet.WorkQueue.Entry;
import dev.parley.engine.fleet.WorkQueue.Work;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.run.Backlog;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.BudgetWindow;
import dev.parley.engine.run.Launcher;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.RunGrowth;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.SentSettings;
import dev.parley.engine.run.Stop;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Move;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.engine.store.Slots;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Queues a plan's episodes for workers, and writes their results into an ordinary run folder. The
 * folder is authoritative: whatever Redis loses is queued again from it.
 */
public final class Coordinator implements Launcher {
  /** How many episodes are in Redis at once, unless the user sets a ceiling. */
  private static final int USUAL_WINDOW = 20_000;

  private static final long TICK_MILLIS = 100;
  private static final Duration REDIS_PATIENCE = Duration.ofMinutes(2);
  private static final Duration QUIET = Duration.ofSeconds(5);

  private final Plan plan;
  private final Runner.Options options;
  private final RedisLink redis;
  private final Duration lease;
  private final CompletableFuture<Stop> stopped = new CompletableFuture<>();

  public Coordinator(Plan plan, Runner.Options options, RedisLink redis, Duration lease) {
    this.plan = plan;
    this.options = options;
    this.redis = redis;
    this.lease = lease;
  }

  @Override
  public Progress run(Consumer<Progress> watcher) throws InterruptedException {
    Models models =
        new Models(plan.prompts().stream().map(Prompt::endpoint).toList(), options.models());
    SentSettings.resume(options.folder(), models);
    RunGrowth.check(plan, options.folder(), options.resume(), models);
    redis.check();
    try (RunWriter writer = RunGrowth.open(plan, options.folder(), options.resume(), models);
        Backlog backlog = new Backlog(plan, writer)) {
      return new CoordinatorSession(writer, backlog).run(watcher);
    }
  }

  @Override
  public void stop(Stop stop) {
    stopped.complete(stop);
  }

  @Override
  public String redact(String text) {
    return redis.redact(
        new Models(
                plan.prompts().stream().map(Prompt::endpoint).toList(), Models.Options.defaults())
            .redact(text));
  }

  /** The coordinator runs no lanes. Each worker reports on its own. */
  @Override
  public List<String> loadReport() {
    return List.of();
  }

  /** The coordinator's state from starting or resuming the run until it exits. */
  private final class CoordinatorSession {
    private final RunWriter writer;
    private final Backlog backlog;
    private final Budget budget;
    private final BudgetWindow affordable;
    private final Slots slots = new Slots(plan.manifest());
    private final WorkQueue queue;
    private final String offer;
    private final Instant started = Instant.now();

    /** The slots whose result has not come. A result for any other is a duplicate. */
    private final BitSet awaited = new BitSet();

    /** Those of them that have been taken from the backlog, and so should be in Redis. */
    private final Map<Integer, Work> sent = new LinkedHashMap<>();

    /** What Redis held when it was last looked through. */
    private BitSet found = new BitSet();

    private Progress counted;
    private int leased;
    private boolean inDoubt = true;
    private boolean calledForWorkers;
    private Instant reached = started;
    private Instant nextAnnouncement = started;

    CoordinatorSession(RunWriter writer, Backlog backlog) {
      this.writer = writer;
      this.backlog = backlog;
      budget = new Budget(options.budget(), writer.journal().spent());
      affordable = new BudgetWindow(budget);
      Manifest manifest = RunFolder.at(options.folder()).manifest();
      offer = Json.text(new RunOffer(RunOffer.thisEngine(), lease.toMillis(), manifest));
      // A resumed coordinator finds the same queue, and the results that came while it was away.
      queue =
          new WorkQueue(
              redis,
              Digests.sha256(options.folder().toAbsolutePath().normalize() + Json.text(manifest))
                  .substring(0, 16));
      awaited.set(0, manifest.planned());
      awaited.andNot(writer.scored());
      counted = Progress.opened(manifest.planned(), writer);
    }

    Progress run(Consumer<Progress> watcher) throws InterruptedException {
      budget.exhausted().filter(spent -> !awaited.isEmpty()).ifPresent(stopped::complete);
      while (!awaited.isEmpty() && !stopped.isDone()) {
        watcher.accept(progress());
        try {
          tend();
          reached = Instant.now();
        } catch (RedisLink.Unavailable e) {
          ride(e);
        }
      }
      try {
        if (awaited.isEmpty()) {
          queue.end();
        } else {
          queue.withdraw();
        }
      } catch (RedisLink.Unavailable e) {
        // All is on disk, and what is left in Redis expires.
      }
      watcher.accept(progress());
      return progress();
    }

    private void tend() {
      if (inDoubt) {
        reconcile();
      }
      if (!Instant.now().isBefore(nextAnnouncement)) {
        nextAnnouncement =
            Instant.now().plus(Collections.min(List.of(lease.dividedBy(4), Duration.ofSeconds(1))));
        queue.announce(offer, lease.toMillis());
        leased = queue.leased();
        inDoubt = queue.size() < sent.size();
        callForWorkers();
      }
      topUp();
      store(queue.results(TICK_MILLIS));
    }

    /** Queues again whatever was sent and is now in neither stream. */
    private void reconcile() {
      queue.create();
      found = queue.queued();
      // An episode that left the jobs during that look is among the results by now.
      for (long left = queue.resultCount(); left > 0; ) {
        List<Entry<Done>> waiting = queue.results(1);
        store(waiting);
        left = waiting.isEmpty() ? 0 : left - waiting.size();
      }
      List<Work> lost = sent.values().stream().filter(work -> !found.get(work.slot())).toList();
      for (int from = 0; from < lost.size(); from += WorkQueue.BATCH) {
        queue.add(lost.subList(from, Math.min(lost.size(), from + WorkQueue.BATCH)));
      }
      inDoubt = false;
      nextAnnouncement = Instant.now();
    }

    private void topUp() {
      int window =
          Math.min(affordable.size(), requireNonNullElse(options.models().ceiling(), USUAL_WINDOW));
      if (window == 0 && sent.isEmpty()) {
        stopped.complete(budget.tooLittleLeft());
      }
      List<Work> fresh = new ArrayList<>();
      while (!backlog.isEmpty() && sent.size() < window && fresh.size() < WorkQueue.BATCH) {
        Job job = backlog.take(cause -> stopped.complete(Stop.failure(cause)));
        if (awaited.get(job.id())) {
          Work work = new Work(job.id(), job.recorded());
          sent.put(job.id(), work);
          if (!found.get(job.id())) {
            fresh.add(work);
          }
        }
      }
      queue.add(fresh);
    }

    /** Acknowledges results only once they are on disk. */
    private void store(List<Entry<Done>> entries) {
      CompletableFuture<Void> written = CompletableFuture.completedFuture(null);
      List<Episode> episodes = new ArrayList<>();
      for (Done done : entries.stream().flatMap(entry -> entry.value().stream()).toList()) {
        int slot = slots.of(done.episode().taskId(), done.episode().trial());
        if (awaited.get(slot)) {
          awaited.clear(slot);
          affordable.finished(slot, done.moves(), sent.keySet());
          sent.remove(slot);
          for (Move move : done.moves()) {
            budget.charge(move.reply()).ifPresent(stopped::complete);
            written = writer.append(move);
          }
          written = writer.append(done.episode(), done.messages());
          episodes.add(done.episode());
        }
      }
      Futures.join(written);
      writer.sync();
      for (Episode episode : episodes) {
        counted = counted.plus(episode);
      }
      queue.acknowledgeResults(entries.stream().map(Entry::id).toList());
    }

    private void callForWorkers() {
      if (!calledForWorkers
          && leased == 0
          && counted.done() == counted.resumed()
          && Instant.now().isAfter(started.plus(QUIET))) {
        calledForWorkers = true;
        options
            .models()
            .notices()
            .accept(
                "Waiting for workers. Start each with: java -jar engine.jar worker --fleet "
                    + redis);
      }
    }

    private void ride(RedisLink.Unavailable outage) throws InterruptedException {
      if (!inDoubt) {
        options
            .models()
            .notices()
            .accept(outage.getMessage() + " Whatever it has lost will be queued again.");
      }
      inDoubt = true;
      if (Instant.now().isAfter(reached.plus(REDIS_PATIENCE))) {
        stopped.complete(
            new Stop(outage.getMessage() + " It has failed for two minutes.", Duration.ZERO));
      }
      Thread.sleep(TICK_MILLIS);
    }

    private Progress progress() {
      return counted
          .withInFlight(Math.min(leased, sent.size()))
          .withSpent(budget.spent())
          .withElapsed(Duration.between(started, Instant.now()))
          .withStop(awaited.isEmpty() ? null : stopped.getNow(null));
    }
  }
}
