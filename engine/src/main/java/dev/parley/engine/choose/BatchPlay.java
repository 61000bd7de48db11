package dev.parley.engine.choose;

import dev.parley.engine.model.Models;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.OpenRun;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.Stop;
import dev.parley.engine.stats.TaskOrder;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunFolder;
import dev.parley.task.Task;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays runs of the same tasks side by side, a batch at a time, under one budget.
 *
 * <p>A batch ends before the next begins. So what is decided does not depend on which conversations
 * finish first, and nothing is paid for past the decision. Resuming walks the same batches, and
 * plays only what is missing from them.
 */
final class BatchPlay implements AutoCloseable {
  /** A run to play. */
  record Entry(String name, Plan plan, Path folder) {}

  private final List<Entry> entries;
  private final List<Task> order;
  private final Budget budget;
  private final List<OpenRun> runs = new ArrayList<>();
  private final List<CandidateResults> results = new ArrayList<>();
  private final ExecutorService threads;
  private int played;
  private boolean cutShort;
  private @Nullable Stop stop;

  /**
   * The folder of {@code options} is not used, as each entry has its own.
   *
   * @param early the tasks to play before the others
   */
  BatchPlay(List<Entry> entries, Runner.Options options, Predicate<Task> early) {
    Plan first = entries.get(0).plan();
    this.entries = entries;
    this.order =
        TaskOrder.shuffled(first.tasks(), Task::family, first.manifest().seed()).stream()
            .sorted(Comparator.comparing(task -> !early.test(task)))
            .toList();
    this.budget = new Budget(options.budget(), options.spentElsewhere());
    // A back end that limits its conversations could not hold every run's at once.
    boolean limited =
        !Objects.equals(first.data().concurrency(Integer.MAX_VALUE), Integer.MAX_VALUE);
    this.threads = Executors.newFixedThreadPool(limited ? 1 : entries.size());
    Models.Options models = options.models().shared();
    for (Entry entry : entries) {
      runs.add(new OpenRun(entry.plan(), entry.folder(), options.resume(), models, budget));
      results.add(new CandidateResults(entry.plan().manifest()));
    }
  }

  /** Takes the folders, or else says why the play cannot begin. */
  Optional<Stop> open() {
    Optional<Stop> refused = runs.stream().flatMap(run -> run.probeIfNew().stream()).findFirst();
    for (int one = 0; one < runs.size() && refused.isEmpty(); one++) {
      runs.get(one).open(results.get(one)::add);
      RunFolder.at(entries.get(one).folder()).forEach(results.get(one)::add);
    }
    return refused;
  }

  boolean hasNext() {
    return !cutShort && played < order.size();
  }

  /** Plays the next batch with these entries. After a stop it gives only what had ended by then. */
  List<Task> next(IntPredicate plays) throws InterruptedException {
    List<Integer> playing = IntStream.range(0, runs.size()).filter(plays).boxed().toList();
    List<Task> batch = order.subList(played, TaskOrder.batchEnd(played, order.size()));
    for (int from = 0; from < batch.size() && stop == null; ) {
      int to = from + Math.min(batch.size() - from, affordable(playing));
      play(playing, batch.subList(from, to));
      from = to;
    }
    if (stop == null) {
      stop = playing.stream().flatMap(one -> failing(one).stream()).findFirst().orElse(null);
    }
    List<Task> ended =
        batch.stream()
            .takeWhile(task -> playing.stream().allMatch(one -> results.get(one).hasEnded(task)))
            .toList();
    cutShort = ended.size() < batch.size();
    played += ended.size();
    return ended;
  }

  /** Half of what the money left should buy, so that it ends on tasks that all have played. */
  private int affordable(List<Integer> playing) {
    if (!budget.isLimited()) {
      return Integer.MAX_VALUE;
    }
    if (playing.stream().anyMatch(one -> results.get(one).conversations() == 0)) {
      return 1;
    }
    double task =
        entries.get(0).plan().manifest().trials()
            * playing.stream().mapToDouble(one -> results.get(one).meanCost().doubleValue()).sum();
    return Math.max(1, (int) (budget.left() / task / 2));
  }

  private void play(List<Integer> playing, List<Task> tasks) throws InterruptedException {
    List<Future<Progress>> ends =
        threads.invokeAll(
            playing.stream()
                .<Callable<Progress>>map(one -> () -> runs.get(one).play(tasks))
                .toList());
    for (Future<Progress> end : ends) {
      try {
        stop = stop == null ? end.get().stop() : stop;
      } catch (ExecutionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
      }
    }
  }

  /**
   * A run that mostly errors can never be told from the others, which would play on for nothing.
   */
  private Optional<Stop> failing(int one) {
    List<Episode> errored = results.get(one).errored();
    int ended = results.get(one).conversations();
    return 2 * errored.size() <= ended
        ? Optional.empty()
        : Optional.of(
            new Stop(
                "%s of the %s conversations of %s could not be scored. One says: %s"
                    .formatted(
                        errored.size(),
                        ended,
                        entries.get(one).name(),
                        String.join(" ", errored.get(0).reasons())),
                Duration.ZERO));
  }

  int played() {
    return played;
  }

  boolean isComplete() {
    return played == order.size();
  }

  Optional<Stop> stopped() {
    return Optional.ofNullable(stop);
  }

  /** US dollars, over every resume. */
  BigDecimal spent() {
    return budget.spent();
  }

  CandidateResults results(int entry) {
    return results.get(entry);
  }

  void endEarly(int entry, String reason) {
    runs.get(entry).endEarly(reason);
  }

  /** Safe on any thread. */
  void stop(Stop reason) {
    runs.forEach(run -> run.stop(reason));
  }

  String redact(String text) {
    String masked = text;
    for (OpenRun run : runs) {
      masked = run.redact(masked);
    }
    return masked;
  }

  @Override
  public void close() {
    threads.shutdown();
    runs.forEach(OpenRun::close);
  }
}
