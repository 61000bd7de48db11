package dev.parley.engine.run;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out a plan in this process, from the probes to the last line on disk. */
public final class Runner implements Launcher {
  /**
   * The settings that cannot change a score.
   *
   * @param resume whether to continue a run that is already in the folder
   * @param budget US dollars over the run's whole life, or null for no limit
   * @param spentElsewhere what other runs have taken of a budget that they share with this one
   */
  public record Options(
      Path folder,
      boolean resume,
      Models.Options models,
      @Nullable BigDecimal budget,
      BigDecimal spentElsewhere) {
    public Options(
        Path folder, boolean resume, Models.Options models, @Nullable BigDecimal budget) {
      this(folder, resume, models, budget, BigDecimal.ZERO);
    }
  }

  private final Plan plan;
  private final Options options;
  private final LanePool pool;
  private final int atOnce;
  private final CompletableFuture<Stop> stopped = new CompletableFuture<>();
  private Duration elapsed = Duration.ZERO;

  public Runner(Plan plan, Options options) {
    this.plan = plan;
    this.options = options;
    int planned = plan.manifest().planned();
    Models.Options models =
        ProcessLoad.withinOpenFiles(plan.withUsualCeiling(options.models()), plan);
    this.pool = new LanePool(plan.prompts(), models);
    this.atOnce = Math.min(planned, requireNonNullElse(models.ceiling(), Models.DEFAULT_CEILING));
  }

  /** Refuses what a run would refuse for its settings, for a caller that must spend before it. */
  public static void check(Plan plan, Path folder, boolean resume, Models.Options options) {
    Models models = new Models(plan.prompts().stream().map(Prompt::endpoint).toList(), options);
    SentSettings.resume(folder, models);
    RunWriter.check(folder, SentSettings.in(plan.manifest(), models), resume);
  }

  @Override
  public String redact(String text) {
    return pool.models().redact(text);
  }

  @Override
  public void stop(Stop stop) {
    stopped.complete(stop);
  }

  @Override
  public Progress run(Consumer<Progress> watcher, Consumer<Episode> stored)
      throws InterruptedException {
    Benchmark.Lease backends = plan.data().lease();
    try (backends;
        pool) {
      // A new run makes no folder until its probes pass. An old one is locked before any is sent.
      boolean fresh = !RunFolder.isAt(options.folder());
      if (fresh) {
        RunWriter.check(options.folder(), plan.manifest(), options.resume());
        Optional<Stop> refused =
            new Budget(options.budget(), options.spentElsewhere()).exhausted().or(this::probe);
        if (refused.isPresent()) {
          return Progress.unstarted(plan.manifest().planned(), refused.get());
        }
      }
      SentSettings.resume(options.folder(), pool.models());
      Manifest manifest = SentSettings.in(plan.manifest(), pool.models());
      try (RunWriter writer =
              RunWriter.open(options.folder(), manifest, plan.data(), options.resume());
          Backlog backlog = new Backlog(plan, writer)) {
        Budget budget =
            new Budget(options.budget(), writer.journal().spent().add(options.spentElsewhere()));
        Optional<Stop> refused =
            fresh || backlog.isEmpty() ? Optional.empty() : budget.exhausted().or(this::probe);
        Dispatcher dispatcher = new Dispatcher(plan, writer, pool, budget, stored);
        refused.ifPresent(dispatcher::stop);
        Future.fromCompletionStage(stopped).onSuccess(dispatcher::stop);
        Progress end =
            dispatcher.run(backlog, pool.start(plan.setup(null), dispatcher, atOnce), watcher);
        elapsed = end.elapsed();
        if (!SentSettings.in(manifest, pool.models()).equals(manifest)) {
          writer.describe(
              SentSettings.in(RunFolder.at(options.folder()).manifest(), pool.models()));
        }
        return end;
      }
    }
  }

  @Override
  public List<String> loadReport() {
    List<String> lines = pool.loadReport(elapsed);
    return plan.connectionsEach() > 0
        ? lines
        : lines.stream()
            .map(lag -> lag + " Built-in agents never wait, so a long lag is normal.")
            .toList();
  }

  private Optional<Stop> probe() {
    return pool.probe(stopped, options.budget() != null);
  }
}
