package dev.parley.engine.choose;

import dev.parley.engine.stats.MeanCost;
import dev.parley.engine.stats.TaskOutcomes;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Spend;
import dev.parley.task.Task;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conversations of one run that have ended, by task. */
final class CandidateResults {
  private final Manifest manifest;
  private final Map<String, Map<Integer, Episode>> byTask = new HashMap<>();

  CandidateResults(Manifest manifest) {
    this.manifest = manifest;
  }

  /** A conversation that was played again replaces the one that errored. */
  void add(Episode episode) {
    byTask.computeIfAbsent(episode.taskId(), id -> new HashMap<>()).put(episode.trial(), episode);
  }

  boolean hasEnded(Task task) {
    return trials(task).size() == manifest.trials();
  }

  /** The share of the task's scored trials that passed; NaN if none is scored. */
  double reward(Task task) {
    return trials(task).stream()
        .filter(this::isScored)
        .mapToDouble(episode -> episode.isPassed() ? 1 : 0)
        .average()
        .orElse(Double.NaN);
  }

  int conversations() {
    return (int) all().count();
  }

  int passed() {
    return (int) all().filter(Episode::isPassed).count();
  }

  /** The share of scored conversations that one side brought to an end. */
  double completion() {
    return all()
        .filter(this::isScored)
        .mapToInt(episode -> episode.ending().isClean() ? 1 : 0)
        .average()
        .orElse(0);
  }

  List<Episode> errored() {
    return all().filter(episode -> !isScored(episode)).toList();
  }

  boolean isBuiltIn() {
    return manifest.agent().model() == null;
  }

  /** US dollars a conversation, for the agent alone; null if that is unknown. */
  @Nullable BigDecimal agentCost() {
    MeanCost cost = new MeanCost(manifest);
    all().forEach(cost::add);
    return isBuiltIn() ? BigDecimal.ZERO : cost.rounded();
  }

  /** Whether {@link #meanCost} leaves nothing out. */
  boolean isPriced() {
    return agentCost() != null && spends().allMatch(spend -> spend.unpriced() == 0);
  }

  /** US dollars a conversation, for every model, as far as that is known. */
  BigDecimal meanCost() {
    return spends()
        .map(Spend::cost)
        .filter(Objects::nonNull)
        .reduce(BigDecimal.ZERO, BigDecimal::add)
        .divide(BigDecimal.valueOf(Math.max(1, conversations())), MathContext.DECIMAL64);
  }

  Optional<Long> medianLatency() {
    List<Long> millis =
        all()
            .flatMap(episode -> Stream.ofNullable(episode.agent()))
            .flatMap(spend -> spend.latencies().stream())
            .sorted()
            .toList();
    return millis.isEmpty() ? Optional.empty() : Optional.of(millis.get(millis.size() / 2));
  }

  private Stream<Spend> spends() {
    return all()
        .flatMap(episode -> Stream.of(episode.agent(), episode.customer(), episode.judge()))
        .filter(Objects::nonNull);
  }

  private boolean isScored(Episode episode) {
    return TaskOutcomes.isScored(manifest, episode);
  }

  private Collection<Episode> trials(Task task) {
    return byTask.getOrDefault(task.id(), Map.of()).values();
  }

  private Stream<Episode> all() {
    return byTask.values().stream().flatMap(trials -> trials.values().stream());
  }
}
