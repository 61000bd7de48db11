package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.actor.Lane;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Models;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.engine.store.Slots;
import dev.parley.task.Task;
import io.vertx.core.Future;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A run in this process, with its folder and lanes, that is played whole or a batch of tasks at a
 * time. Call {@link #probeIfNew}, {@link #open} and then {@code play}, from one thread at a time.
 */
public final class OpenRun implements AutoCloseable {
  private final Plan plan;
  private final Path folder;
  private final boolean resume;
  private final Budget budget;
  private final LanePool pool;
  private final int atOnce;
  private final CompletableFuture<Stop> stopped = new CompletableFuture<>();
  private final Set<String> begun = new HashSet<>();
  private Benchmark.@Nullable Lease backends;
  private @Nullable RunWriter writer;
  private @Nullable Backlog backlog;
  private @Nullable Dispatcher dispatcher;
  private Consumer<Episode> stored = episode -> {};
  private List<Lane> lanes = List.of();
  private boolean probed;
  private Duration elapsed = Duration.ZERO;

  /** Several runs may share one {@code budget}. */
  public OpenRun(Plan plan, Path folder, boolean resume, Models.Options options, Budget budget) {
    this.plan = plan;
    this.folder = folder;
    this.resume = resume;
    this.budget = budget;
    Models.Options models = ProcessLoad.withinOpenFiles(plan.withUsualCeiling(options), plan);
    this.pool = new LanePool(plan.prompts(), models);
    this.atOnce =
        Math.min(
            plan.manifest().planned(),
            requireNonNullElse(models.ceiling(), Models.DEFAULT_CEILING));
  }

  public Plan plan() {
    return plan;
  }

  /**
   * Says if a new run cannot begin. It makes no folder until its probes pass, whereas an old one is
   * locked before any is sent.
   */
  public Optional<Stop> probeIfNew() {
    if (RunFolder.isAt(folder)) {
      return Optional.empty();
    }
    RunWriter.check(folder, plan.manifest(), resume);
    return probe();
  }

  private Optional<Stop> probe() {
    probed = true;
    return budget.exhausted().or(() -> pool.probe(stopped, budget.isLimited()));
  }

  /** Takes the folder. Each new episode goes to {@code onStored} once it is on disk. */
  public void open(Consumer<Episode> onStored) {
    stored = onStored;
    backends = plan.data().lease();
    SentSettings.resume(folder, pool.models());
    writer = RunGrowth.open(plan, folder, resume, pool.models());
    backlog = new Backlog(plan, writer);
    budget.add(writer.journal().spent());
  }

  /** Plays every trial of these tasks that is not yet scored. No play may follow a stop. */
  public Progress play(List<Task> batch) throws InterruptedException {
    Slots slots = new Slots(plan.manifest());
    BitSet wanted = new BitSet();
    for (Task task : batch) {
      begun.add(task.id());
      for (int trial = 0; trial < plan.manifest().trials(); trial++) {
        wanted.set(slots.of(task.id(), trial));
      }
    }
    requireNonNull(backlog).select(wanted);
    return play(progress -> {});
  }

  Progress play(Consumer<Progress> watcher) throws InterruptedException {
    RunWriter into = requireNonNull(writer);
    Backlog waiting = requireNonNull(backlog);
    Manifest sent = SentSettings.in(plan.manifest(), pool.models());
    Optional<Stop> refused = probed || waiting.isEmpty() ? Optional.empty() : probe();
    if (dispatcher == null) {
      dispatcher = new Dispatcher(plan, into, pool, budget, stored);
      lanes = pool.start(plan.setup(null), dispatcher, atOnce);
      Future.fromCompletionStage(stopped).onSuccess(dispatcher::stop);
    }
    refused.ifPresent(dispatcher::stop);
    Progress end = dispatcher.run(waiting, lanes, watcher);
    elapsed = end.elapsed();
    if (!SentSettings.in(sent, pool.models()).equals(sent)) {
      into.describe(SentSettings.in(RunFolder.at(folder).manifest(), pool.models()));
    }
    return end;
  }

  /**
   * Makes this a run of only the tasks that were begun, marked with the reason if any are left out.
   * It grows back when it is resumed.
   */
  public void endEarly(String reason) {
    RunFolder run = RunFolder.at(folder);
    run.forEach(episode -> begun.add(episode.taskId()));
    run.forEachMove(move -> begun.add(move.taskId()));
    int planned = plan.manifest().taskIds().size();
    if (!begun.isEmpty() && begun.size() < planned) {
      Manifest part =
          plan.manifestOf(
              plan.manifest().split(), begun, new Manifest.StoppedEarly(planned, reason));
      RunGrowth.replace(requireNonNull(writer), folder, SentSettings.in(part, pool.models()));
    }
  }

  /** Safe on any thread. */
  public void stop(Stop stop) {
    stopped.complete(stop);
  }

  public String redact(String text) {
    return pool.models().redact(text);
  }

  List<String> loadReport() {
    List<String> lines = pool.loadReport(elapsed);
    return plan.connectionsEach() > 0
        ? lines
        : lines.stream()
            .map(lag -> lag + " Built-in agents wait for no model, so a long lag is normal.")
            .toList();
  }

  @Override
  public void close() {
    Benchmark.Lease lease = backends;
    RunWriter files = writer;
    try (lease;
        pool;
        files) {
      if (backlog != null) {
        backlog.close();
      }
    }
  }
}
