package dev.parley.engine.run;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.actor.Lane;
import dev.parley.engine.actor.Supervisor;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.value.BadInputException;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries out a plan, from the probes to the last line on disk. */
public final class Runner {
  /**
   * The settings that cannot change a score.
   *
   * @param resume whether to continue a run that is already in the folder
   * @param budget US dollars over the run's whole life, or null for no limit
   */
  public record Options(
      Path folder, boolean resume, Models.Options models, @Nullable BigDecimal budget) {}

  private static final int CLOSE_SECONDS = 2;

  private final Plan plan;
  private final Options options;
  private final Models models;
  private final CompletableFuture<Stop> stopped = new CompletableFuture<>();
  private final List<Lane> lanes = new ArrayList<>();

  public Runner(Plan plan, Options options) {
    this.plan = plan;
    this.options = options;
    this.models =
        new Models(plan.prompts().stream().map(Prompt::endpoint).toList(), options.models());
  }

  /** The text with the models' keys masked. */
  public String redact(String text) {
    return models.redact(text);
  }

  /** Asks the run to stop so that it can be resumed. Safe on any thread. */
  public void stop(Stop stop) {
    stopped.complete(stop);
  }

  /**
   * Blocks until the run ends or stops. The watcher is called on this thread, ten times a second.
   *
   * @throws BadInputException if the folder, a key or a model's name is wrong
   */
  public Progress run(Consumer<Progress> watcher) throws InterruptedException {
    try {
      // A new run makes no folder until its probes pass. An old one is locked before any is sent.
      boolean fresh = !RunFolder.isAt(options.folder());
      if (fresh) {
        RunWriter.check(options.folder(), plan.manifest(), options.resume());
        Optional<Stop> refused = probe();
        if (refused.isPresent()) {
          return new Progress(
              plan.manifest().planned(),
              0,
              0,
              0,
              0,
              0,
              BigDecimal.ZERO,
              Duration.ZERO,
              refused.get());
        }
      }
      try (RunWriter writer =
              RunWriter.open(options.folder(), plan.manifest(), plan.data(), options.resume());
          Backlog backlog = new Backlog(plan, writer)) {
        Budget budget = new Budget(options.budget(), writer.journal().spent());
        Dispatcher dispatcher = new Dispatcher(plan, writer, models, budget);
        if (!fresh && !backlog.isEmpty()) {
          budget.exhausted().or(this::probe).ifPresent(dispatcher::stop);
        }
        Future.fromCompletionStage(stopped).onSuccess(dispatcher::stop);
        return dispatcher.run(backlog, start(dispatcher), watcher);
      }
    } finally {
      closeLanes();
    }
  }

  /** Calls each model once, all at the same time. */
  private Optional<Stop> probe() {
    List<Prompt> prompts = plan.prompts();
    List<Future<Reply>> probes = prompts.stream().map(prompt -> lane(0).probe(prompt)).toList();
    CompletableFuture<?> all =
        Future.join(probes).otherwiseEmpty().toCompletionStage().toCompletableFuture();
    CompletableFuture.anyOf(all, stopped).join();
    if (stopped.isDone()) {
      return Optional.of(stopped.join());
    }
    List<Throwable> failures = probes.stream().filter(Future::failed).map(Future::cause).toList();
    if (!failures.isEmpty()) {
      String reasons =
          redact(
              failures.stream()
                  .map(cause -> Stop.failure(cause).reason())
                  .collect(Collectors.joining("\n")));
      if (failures.stream().anyMatch(Runner::isMisconfigured)) {
        throw new BadInputException(reasons);
      }
      return Optional.of(new Stop(reasons, Duration.ZERO));
    }
    for (int i = 0; i < probes.size(); i++) {
      if (options.budget() != null && probes.get(i).result().cost() == null) {
        throw new BadInputException(
            "--budget cannot be kept, because the cost of %s is unknown. Give its price with --prices FILE."
                .formatted(prompts.get(i).endpoint().name()));
      }
    }
    return Optional.empty();
  }

  private static boolean isMisconfigured(Throwable cause) {
    return cause instanceof ModelFailure failure
        && failure.kind() == ModelFailure.Kind.CONFIGURATION;
  }

  private List<Lane> start(Supervisor supervisor) {
    int atOnce = requireNonNullElse(options.models().ceiling(), Models.DEFAULT_CEILING);
    int count =
        Math.min(
            Runtime.getRuntime().availableProcessors(),
            Math.min(atOnce, plan.manifest().planned()));
    Lane.Cast cast = plan.cast();
    Future.all(
            IntStream.range(0, count)
                .mapToObj(index -> lane(index).start(cast, supervisor))
                .toList())
        .await();
    return List.copyOf(lanes);
  }

  private Lane lane(int index) {
    while (lanes.size() <= index) {
      lanes.add(new Lane(models));
    }
    return lanes.get(index);
  }

  /** All is on disk by now, so a connection that will not close is not worth waiting for. */
  private void closeLanes() {
    Future.join(lanes.stream().map(Lane::close).toList())
        .otherwiseEmpty()
        .toCompletionStage()
        .toCompletableFuture()
        .completeOnTimeout(null, CLOSE_SECONDS, TimeUnit.SECONDS)
        .join();
  }
}
