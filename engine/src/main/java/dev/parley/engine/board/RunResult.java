package dev.parley.engine.board;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.stats.MeanCost;
import dev.parley.engine.stats.Trials;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.Spend;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.Digests;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a board needs of one run, read in one pass. Its size follows the number of tasks.
 *
 * @param tasks the scored conversations of each task
 * @param finished when its last conversation ended
 * @param cost for each scored conversation, as are {@code seconds} and {@code outputTokens}
 * @param starts a digest of each conversation's start and length, which a copy or an export shares
 * @param replies a digest of how long each reply took, which a replay shares
 */
record RunResult(
    StoredRun run,
    RunIdentity identity,
    ModelVariant variant,
    Map<String, Trials> tasks,
    int unscored,
    Instant finished,
    @Nullable BigDecimal cost,
    @Nullable BigDecimal seconds,
    @Nullable BigDecimal outputTokens,
    long starts,
    long replies) {

  static RunResult of(StoredRun run) {
    Reader reader = new Reader(run.manifest());
    run.forEach(reader::add);
    return new RunResult(
        run,
        RunIdentity.of(run),
        ModelVariant.of(run.manifest().agent()),
        reader.tasks,
        reader.unscored,
        reader.finished == null ? run.manifest().created() : reader.finished,
        reader.cost.precise(),
        reader.seconds.precise(),
        reader.outputTokens.precise(),
        reader.starts,
        reader.replies);
  }

  /** The run's name alone, so that a published board reveals no local path. */
  String name() {
    return run.name();
  }

  Manifest manifest() {
    return run.manifest();
  }

  int scored() {
    return tasks.values().stream().mapToInt(Trials::scored).sum();
  }

  int unfinished() {
    return manifest().planned() - unscored - scored();
  }

  /** Every task weighs the same. There must be one. */
  BigDecimal accuracy() {
    WeightedMean mean = new WeightedMean();
    tasks.values().forEach(task -> mean.add(WeightedMean.ratio(task.passed(), task.scored())));
    return requireNonNull(mean.precise());
  }

  /** Whether the two hold the same conversations, so that counting both would count them twice. */
  boolean repeats(RunResult other) {
    boolean replayed = manifest().replayOf() != null || other.manifest().replayOf() != null;
    return variant.model().equals(other.variant.model())
        && (starts == other.starts || (replayed && replies == other.replies));
  }

  private static final class Reader {
    final Map<String, Trials> tasks = new TreeMap<>();
    final MeanCost cost;
    final WeightedMean seconds = new WeightedMean();
    final WeightedMean outputTokens = new WeightedMean();
    @Nullable Instant finished;
    int unscored;
    long starts;
    long replies;

    Reader(Manifest manifest) {
      cost = new MeanCost(manifest);
    }

    void add(Episode episode) {
      cost.add(episode);
      Instant end = episode.started().plusMillis(episode.millis());
      finished = finished == null || end.isAfter(finished) ? end : finished;
      if (!episode.isScored()) {
        unscored++;
        return;
      }
      tasks.merge(episode.taskId(), Trials.one(episode.isPassed()), Trials::plus);
      Spend agent = episode.agent();
      outputTokens.add(
          agent == null || agent.tokens() == null
              ? null
              : BigDecimal.valueOf(agent.tokens().output()));
      seconds.add(BigDecimal.valueOf(episode.millis(), 3));
      String slot = episode.taskId() + " " + episode.trial() + " ";
      starts ^=
          Digests.number(
              slot + episode.started().toEpochMilli() + " " + episode.counts().messages());
      replies ^= Digests.number(slot + (agent == null ? "" : agent.latencies()));
    }
  }
}
