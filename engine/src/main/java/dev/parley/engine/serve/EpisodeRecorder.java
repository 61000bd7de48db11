package dev.parley.engine.serve;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stores one dataset's served episodes as a run. Each becomes the next trial of its task, and the
 * manifest grows to match. The folder is made for the first, so data that nobody used leaves
 * nothing. A seed that was dropped and asked for again continues its run.
 */
final class EpisodeRecorder {
  /**
   * What all of a server's recorders have in common.
   *
   * @param settings the manifest, but for its data and its tasks
   * @param taskIds all that may be played, in the order in which to list them
   * @param failures told, on any thread, when a run can take no more
   */
  record Shared(Manifest settings, List<String> taskIds, Consumer<Throwable> failures) {}

  private record Entry(TurnRunner.Finished over, CompletableFuture<Episode> stored) {}

  private final Shared shared;
  private final Path folder;
  private final Benchmark data;
  private final Supplier<Benchmark> copy;
  private final Executor archiving;
  private final Queue<Entry> waiting = new ConcurrentLinkedQueue<>();
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "parley-recorder"));
  private final Map<String, Integer> trials = new HashMap<>();
  private final AtomicInteger abandoned = new AtomicInteger();
  private Manifest settings;
  private int finished;
  private @Nullable RunWriter writer;
  private @Nullable Throwable failure;

  /** {@code archiving} writes a {@code copy} of the data into the run, with every task drawn. */
  EpisodeRecorder(
      Shared shared, Path folder, Benchmark data, Supplier<Benchmark> copy, Executor archiving) {
    this.shared = shared;
    this.folder = folder;
    this.data = data;
    this.copy = copy;
    this.archiving = archiving;
    this.settings = shared.settings();
  }

  /** Completes, with the episode under its trial's number, once that is on disk. */
  CompletableFuture<Episode> store(TurnRunner.Finished over) {
    Entry entry = new Entry(over, new CompletableFuture<>());
    waiting.add(entry);
    thread.execute(this::writeWaiting);
    return entry.stored();
  }

  void countAbandoned() {
    abandoned.incrementAndGet();
  }

  private void writeWaiting() {
    List<Entry> batch = Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
    if (!batch.isEmpty()) {
      attempt(() -> write(batch));
    }
    Throwable cause = failure;
    if (cause != null) {
      batch.forEach(entry -> entry.stored().completeExceptionally(cause));
    }
  }

  /** After one failure nothing more is written, so that the run stays readable. */
  private void attempt(Runnable writing) {
    try {
      if (failure == null) {
        writing.run();
      }
    } catch (RuntimeException e) {
      failure = e instanceof CompletionException ? requireNonNullElse(e.getCause(), e) : e;
      shared.failures().accept(failure);
    }
  }

  private void write(List<Entry> batch) {
    resume();
    List<Episode> episodes =
        batch.stream()
            .map(entry -> entry.over().episode())
            .map(episode -> episode.asTrial(trials.merge(episode.taskId(), 1, Integer::sum) - 1))
            .toList();
    finished += batch.size();
    if (writer == null) {
      writer = CompletableFuture.supplyAsync(this::create, archiving).join();
    } else {
      writer.describe(manifest());
    }
    CompletableFuture<Void> last = CompletableFuture.completedFuture(null);
    for (int i = 0; i < batch.size(); i++) {
      last = writer.append(episodes.get(i), batch.get(i).over().messages());
    }
    last.join();
    for (int i = 0; i < batch.size(); i++) {
      batch.get(i).stored().complete(episodes.get(i));
    }
  }

  private RunWriter create() {
    Benchmark whole = copy.get();
    settings = settings.withData(whole.label());
    return RunWriter.open(folder, manifest(), whole, false);
  }

  /** Takes up the run that this server left in the folder, if there is one. */
  private void resume() {
    if (writer != null || !RunFolder.isAt(folder)) {
      return;
    }
    RunFolder run = RunFolder.at(folder);
    Manifest earlier = run.manifest();
    if (earlier.served() == null || !earlier.created().equals(settings.created())) {
      throw new BadInputException(folder + " already holds a run. Choose another --save-to.");
    }
    settings = earlier;
    finished = requireNonNull(earlier.served()).finished();
    abandoned.addAndGet(earlier.served().abandoned());
    run.forEach(episode -> trials.merge(episode.taskId(), 1, Integer::sum));
    writer = RunWriter.open(folder, earlier, data, true);
  }

  private Manifest manifest() {
    return settings.covering(
        shared.taskIds().stream().filter(trials::containsKey).toList(),
        Collections.max(trials.values()),
        null,
        new Manifest.Served(finished, abandoned.get()));
  }

  /** Completes once the run is on disk and unlocked, or the failure has been told. */
  CompletableFuture<Void> close() {
    CompletableFuture<Void> closed =
        CompletableFuture.runAsync(
            () -> {
              attempt(this::countTheAbandoned);
              RunWriter open = writer;
              failure = null; // A run that has failed must still give up its lock and threads.
              if (open != null) {
                attempt(open::close);
              }
            },
            thread);
    thread.shutdown();
    return closed;
  }

  private void countTheAbandoned() {
    if (abandoned.get() > 0) {
      resume();
      if (writer != null) {
        writer.describe(manifest());
      }
    }
  }
}
