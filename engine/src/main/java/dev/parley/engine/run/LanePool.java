package dev.parley.engine.run;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.actor.Lag;
import dev.parley.engine.actor.Lane;
import dev.parley.engine.actor.Supervisor;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import dev.parley.engine.model.Reply;
import dev.parley.value.BadInputException;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lanes of one process, and the models that they share. It belongs to one thread. */
public final class LanePool implements AutoCloseable {
  private static final int CLOSE_MILLIS = 100;

  private static final int SLOW_PROBE_SECONDS = 10;
  private static final int WAITING_A_LANE = 256;

  private final List<Prompt> prompts;
  private final Models models;
  private final Consumer<String> notices;
  private final Lag lag = new Lag();
  private final List<Lane> lanes = new ArrayList<>();
  private BigDecimal probeCost = BigDecimal.ZERO;

  /** {@code prompts} has one for each model that will be called. */
  public LanePool(List<Prompt> prompts, Models.Options options) {
    this.prompts = prompts;
    this.notices = options.notices();
    this.models = new Models(prompts.stream().map(Prompt::endpoint).toList(), options);
  }

  public Models models() {
    return models;
  }

  /** How well the lanes kept up over this time, a sentence each. */
  public List<String> loadReport(Duration elapsed) {
    return lag.figures()
        .map(figures -> ProcessLoad.report(figures, models.reports(), elapsed))
        .orElse(List.of());
  }

  /**
   * Calls each model once, all at the same time, and says if the work cannot begin.
   *
   * @param stopped ends the wait
   * @param needsCost whether there is a budget to keep
   * @throws BadInputException if a key, an address or a model's name is wrong
   */
  public Optional<Stop> probe(CompletableFuture<Stop> stopped, boolean needsCost) {
    List<Future<Reply>> probes = prompts.stream().map(prompt -> lane(0).probe(prompt)).toList();
    CompletableFuture<?> all =
        Future.join(probes).otherwiseEmpty().toCompletionStage().toCompletableFuture();
    CompletableFuture<?> over = CompletableFuture.anyOf(all, stopped);
    over.copy().completeOnTimeout(null, SLOW_PROBE_SECONDS, TimeUnit.SECONDS).join();
    if (!over.isDone()) {
      notices.accept(
          "Waiting for the first reply. A slow server may need minutes to read the policy and tools.");
    }
    over.join();
    if (stopped.isDone()) {
      return Optional.of(stopped.join());
    }
    List<Throwable> failures = probes.stream().filter(Future::failed).map(Future::cause).toList();
    if (!failures.isEmpty()) {
      String reasons =
          models.redact(
              failures.stream()
                  .map(cause -> Stop.failure(cause).reason())
                  .collect(Collectors.joining("\n")));
      if (failures.stream().anyMatch(LanePool::isMisconfigured)) {
        throw new BadInputException(reasons);
      }
      return Optional.of(new Stop(reasons, Duration.ZERO));
    }
    for (int i = 0; i < probes.size(); i++) {
      if (needsCost && probes.get(i).result().isUnpriced()) {
        throw new BadInputException(
            "--budget cannot be kept, because the cost of %s is unknown. Give its price with --prices FILE."
                .formatted(prompts.get(i).endpoint().name()));
      }
      probeCost = probeCost.max(requireNonNullElse(probes.get(i).result().cost(), BigDecimal.ZERO));
    }
    return Optional.empty();
  }

  /** What the dearest probe cost, in US dollars. */
  public BigDecimal probeCost() {
    return probeCost;
  }

  private static boolean isMisconfigured(Throwable cause) {
    return cause instanceof ModelFailure failure
        && failure.kind() == ModelFailure.Kind.CONFIGURATION;
  }

  /** Starts the lanes for so many conversations at once: at most one for each core. */
  public List<Lane> start(Lane.Setup setup, Supervisor supervisor, int atOnce) {
    Future.all(
            IntStream.range(0, lanesFor(atOnce))
                .mapToObj(index -> lane(index).start(setup, supervisor))
                .toList())
        .await();
    lanes.forEach(lane -> lane.watch(lag));
    return List.copyOf(lanes);
  }

  private int lanesFor(int atOnce) {
    return lanesFor(atOnce, Runtime.getRuntime().availableProcessors(), !prompts.isEmpty());
  }

  /**
   * Lanes that mostly wait for models cost less when they are few, as each then has more to do when
   * it wakes. So those take half of the cores, and more only when each has many conversations.
   */
  static int lanesFor(int atOnce, int cores, boolean waiting) {
    int needed = (atOnce - 1) / WAITING_A_LANE + 1;
    return Math.min(Math.min(cores, atOnce), waiting ? Math.max(cores / 2, needed) : cores);
  }

  /** Makes it if need be. */
  public Lane lane(int index) {
    while (lanes.size() <= index) {
      lanes.add(new Lane(models));
    }
    return lanes.get(index);
  }

  /** All is on disk by now, so connections that are slow to close may do so in the background. */
  @Override
  public void close() {
    Future.join(lanes.stream().map(Lane::close).toList())
        .otherwiseEmpty()
        .toCompletionStage()
        .toCompletableFuture()
        .completeOnTimeout(null, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }
}
