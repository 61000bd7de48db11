package dev.parley.engine.judge;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.stats.TaskOutcomes;
import dev.parley.engine.store.StoredRun;
import dev.parley.transcript.Ending;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's outcomes beside one judge's scores, without any transcript. */
public final class RatedRun {
  /**
   * One conversation that counts toward the agent's score.
   *
   * @param passed null if it has no verifiable outcome
   * @param asked whether the judge was asked about it
   * @param score null if it was not, or gave none
   */
  record Trial(
      String taskId,
      Ending ending,
      @Nullable Boolean passed,
      boolean asked,
      @Nullable Double score) {}

  private record Key(String taskId, int trial, Instant started) {}

  private final StoredRun run;
  private final @Nullable StoredRatings ratings;
  private final List<Trial> trials = new ArrayList<>();

  /** {@code ratings} is null to read the outcomes alone. */
  public RatedRun(StoredRun run, @Nullable StoredRatings ratings) {
    this.run = run;
    this.ratings = ratings;
    Map<Key, Optional<Double>> scores = new HashMap<>();
    if (ratings != null) {
      ratings.forEach(
          one ->
              scores.put(
                  new Key(one.taskId(), one.trial(), one.started()),
                  Optional.ofNullable(one.score())));
    }
    run.forEach(
        episode -> {
          boolean scored = TaskOutcomes.isScored(run.manifest(), episode);
          if (scored || StoredRatings.isRated(episode)) {
            Key key = new Key(episode.taskId(), episode.trial(), episode.started());
            trials.add(
                new Trial(
                    episode.taskId(),
                    episode.ending(),
                    scored ? Boolean.valueOf(episode.isPassed()) : null,
                    scores.containsKey(key) || !StoredRatings.isRated(episode),
                    scores.getOrDefault(key, Optional.empty()).orElse(null)));
          }
        });
  }

  public StoredRun run() {
    return run;
  }

  StoredRatings ratings() {
    return requireNonNull(ratings);
  }

  List<Trial> trials() {
    return trials;
  }

  long count(Predicate<Trial> condition) {
    return trials.stream().filter(condition).count();
  }

  /** How many conversations have a score. */
  public long rated() {
    return count(trial -> trial.score() != null);
  }

  /** How many were put to the judge, and got no score. */
  public long unreadable() {
    return count(trial -> trial.asked() && trial.score() == null && trial.ending().isScored());
  }

  /** How many a model as judge has yet to see. People may rate only a sample. */
  long unasked() {
    return ratings().rater().model() == null ? 0 : count(trial -> !trial.asked());
  }

  /**
   * The share of conversations that the agent or customer ended normally. A reply cut off at its
   * token limit does not count.
   */
  double completion() {
    return trials.isEmpty() ? 0 : (double) count(trial -> trial.ending().isClean()) / trials.size();
  }

  /** The mean score of each task that has one. */
  SortedMap<String, Double> scores() {
    return byTask(
        trials.stream().filter(trial -> trial.score() != null),
        trial -> requireNonNull(trial.score()));
  }

  /** The mean score, with every task weighing the same. */
  public OptionalDouble meanScore() {
    return scores().values().stream().mapToDouble(score -> score).average();
  }

  static SortedMap<String, Double> byTask(Stream<Trial> trials, ToDoubleFunction<Trial> value) {
    return trials.collect(
        Collectors.groupingBy(Trial::taskId, TreeMap::new, Collectors.averagingDouble(value)));
  }

  /** The agent's model, whichever host or router served it. */
  String baseModel() {
    return run.manifest().agent().name().replaceFirst(".*/", "").toLowerCase(Locale.ROOT);
  }
}
