package dev.parley.engine.serve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parley.engine.actor.Job;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.store.Manifest;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The server's own dataset, and those of the other seeds that callers ask for. A seed is generated
 * off the event loop, to which this belongs. When memory is short, the seed that has gone unused
 * the longest is dropped, but never one with an open episode.
 */
final class DataSeeds implements AutoCloseable {
  /** Measured on the bank, which is the largest: its records, and the scorer's caches. */
  private static final long SEED_BYTES = 24L << 20;

  /** A task, with what is cached for it once it has been played. */
  private static final long TASK_BYTES = 64L << 10;

  private static final class Seed {
    final CompletableFuture<ServedData> loading;
    int requests;

    Seed(CompletableFuture<ServedData> loading) {
      this.loading = loading;
    }

    @Nullable ServedData loaded() {
      return loading.isCompletedExceptionally() ? null : loading.getNow(null);
    }

    long bytes() {
      ServedData data = loaded();
      return SEED_BYTES + (data == null ? 0 : data.tasksDrawn() * TASK_BYTES);
    }
  }

  private final Context context;
  private final EnvironmentServer.Offer offer;
  private final EpisodeRecorder.Shared recording;
  private final Path folder;
  private final long memory;
  private final ServedData own;

  /** The least recently used first. */
  private final Map<Long, Seed> others = new LinkedHashMap<>(16, 0.75f, true);

  /** Dropped seeds whose runs are still locked. */
  private final Map<Long, CompletableFuture<Void>> closing = new ConcurrentHashMap<>();

  // Apart, so that a new seed does not wait while another's dataset is written to its run.
  private final ExecutorService generating = halfTheCores();
  private final ExecutorService archiving = halfTheCores();

  /** {@code memory} is how many bytes the other seeds may take together. */
  DataSeeds(
      Context context,
      EnvironmentServer.Offer offer,
      EpisodeRecorder.Shared recording,
      Path folder,
      long memory) {
    this.context = context;
    this.offer = offer;
    this.recording = recording;
    this.folder = folder;
    this.memory = memory;
    Plan plan = offer.plan();
    this.own =
        served(
            plan.data(),
            null,
            new EpisodeRecorder(recording, folder, plan.data(), plan::data, Runnable::run));
  }

  /** A fork-join pool, so that the generator's parallel streams stay inside it. */
  private static ExecutorService halfTheCores() {
    return new ForkJoinPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
  }

  @Nullable Long ownSeed() {
    return offer.plan().manifest().data().seed();
  }

  /** Does some work with a seed's data or, for null, with the server's own. */
  <T> Future<T> with(@Nullable Long dataSeed, Function<ServedData, Future<T>> work) {
    if (dataSeed == null || dataSeed.equals(ownSeed())) {
      return work.apply(own);
    }
    if (!offer.otherSeeds()) {
      throw ApiError.badRequest(
          "This server's data comes from a folder, so it has no other data_seed. Start it without --data-dir.");
    }
    Seed known = others.get(dataSeed);
    Seed seed = known == null ? new Seed(new CompletableFuture<>()) : known;
    others.put(dataSeed, seed);
    seed.requests++;
    if (!makeRoom()) {
      seed.requests--;
      if (known == null) {
        others.remove(dataSeed);
      }
      throw new ApiError(
          429,
          "too_many_seeds",
          "The %s data seeds that are in use fill the %s MiB that seeds may take. Finish or delete their episodes, or give Java more memory with -Xmx."
              .formatted(others.size(), memory >> 20));
    }
    if (known == null) {
      CompletableFuture<Void> unlocked = closing.getOrDefault(dataSeed, completedFuture(null));
      seed.loading.completeAsync(() -> load(dataSeed, unlocked), generating);
    }
    return Future.fromCompletionStage(seed.loading, context)
        .onFailure(cause -> others.remove(dataSeed, seed))
        .compose(work)
        .andThen(done -> seed.requests--);
  }

  /** False if too much is in use. One seed always fits. */
  private boolean makeRoom() {
    long used = others.values().stream().mapToLong(Seed::bytes).sum();
    Iterator<Map.Entry<Long, Seed>> oldest = others.entrySet().iterator();
    while (used > memory && oldest.hasNext()) {
      Map.Entry<Long, Seed> entry = oldest.next();
      ServedData data = entry.getValue().loaded();
      if (entry.getValue().requests == 0 && data != null && !data.hasOpenEpisodes()) {
        used -= entry.getValue().bytes();
        closing.values().removeIf(CompletableFuture::isDone);
        closing.put(entry.getKey(), data.recorder.close());
        oldest.remove();
      }
    }
    return used <= memory || others.size() == 1;
  }

  private ServedData load(long seed, CompletableFuture<Void> unlocked) {
    unlocked.join();
    Benchmark data = generate(seed);
    // The run's copy has every task. It is generated again, so that those are not kept in memory.
    EpisodeRecorder recorder =
        new EpisodeRecorder(
            recording,
            EnvironmentServer.otherRuns(folder).resolve(Long.toString(seed)),
            data,
            () -> generate(seed),
            archiving);
    return served(data, offer.spec().castOn(data, offer.plan().manifest()), recorder);
  }

  private Benchmark generate(long seed) {
    Manifest run = offer.plan().manifest();
    return DataSource.generate(run.data().domain(), seed).scoredBy(run.scoringVersion());
  }

  private ServedData served(Benchmark data, Job.@Nullable Cast cast, EpisodeRecorder recorder) {
    RunSpec spec = offer.spec();
    return new ServedData(
        data, spec.rules(), cast, AgentContext.of(data, spec.players().overrides()), recorder);
  }

  /** Blocks until every run is on disk. Call it once the event loop has stopped. */
  @Override
  public void close() {
    List<CompletableFuture<Void>> all = new ArrayList<>(closing.values());
    all.add(own.recorder.close());
    for (Seed seed : others.values()) {
      ServedData data = seed.loaded();
      if (data != null) {
        all.add(data.recorder.close());
      }
    }
    all.forEach(CompletableFuture::join);
    generating.shutdownNow();
    archiving.shutdown();
  }
}
