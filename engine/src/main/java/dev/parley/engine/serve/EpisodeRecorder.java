package dev.parley.engine.serve;

import dev.parley.engine.run.Plan;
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
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stores served episodes as a run. Each becomes the next trial of its task, and the manifest grows
 * to match. The folder is made for the first, so a server that nobody used leaves nothing.
 */
final class EpisodeRecorder implements AutoCloseable {
  private record Entry(TurnRunner.Finished over, CompletableFuture<Episode> stored) {}

  private final Plan plan;
  private final Path folder;
  private final Queue<Entry> waiting = new ConcurrentLinkedQueue<>();
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(task -> new Thread(task, "parley-recorder"));
  private final Map<String, Integer> trials = new HashMap<>();
  private final AtomicInteger abandoned = new AtomicInteger();
  private int finished;
  private @Nullable RunWriter writer;
  private @Nullable RuntimeException failure;

  EpisodeRecorder(Plan plan, Path folder) {
    if (RunFolder.isAt(folder)) {
      throw new BadInputException(folder + " already holds a run. Choose another --save-to.");
    }
    RunWriter.check(folder, plan.manifest(), false);
    this.plan = plan;
    this.folder = folder;
  }

  /** Completes, with the episode under its trial's number, once that is on disk. */
  CompletableFuture<Episode> store(TurnRunner.Finished over) {
    Entry entry = new Entry(over, new CompletableFuture<>());
    waiting.add(entry);
    thread.execute(this::writeWaiting);
    return entry.stored();
  }

  void countAbandoned(int episodes) {
    abandoned.addAndGet(episodes);
  }

  private void writeWaiting() {
    List<Entry> batch = Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
    try {
      if (!batch.isEmpty() && failure == null) {
        write(batch);
      }
    } catch (RuntimeException e) {
      failure =
          e instanceof CompletionException && e.getCause() instanceof RuntimeException cause
              ? cause
              : e;
    }
    if (failure != null) {
      RuntimeException cause = failure;
      batch.forEach(entry -> entry.stored().completeExceptionally(cause));
    }
  }

  private void write(List<Entry> batch) {
    List<Episode> episodes =
        batch.stream()
            .map(entry -> entry.over().episode())
            .map(episode -> episode.asTrial(trials.merge(episode.taskId(), 1, Integer::sum) - 1))
            .toList();
    finished += batch.size();
    if (writer == null) {
      writer = RunWriter.open(folder, manifest(), plan.data(), false);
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

  private Manifest manifest() {
    List<String> ids = plan.manifest().taskIds().stream().filter(trials::containsKey).toList();
    return plan.manifest()
        .covering(
            ids,
            Collections.max(trials.values()),
            null,
            new Manifest.Served(finished, abandoned.get()));
  }

  @Override
  public void close() {
    CompletableFuture<Void> closed =
        CompletableFuture.runAsync(
            () -> {
              try (RunWriter open = writer) {
                if (open != null && failure == null) {
                  open.describe(manifest());
                }
              }
            },
            thread);
    thread.shutdown();
    try {
      closed.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
