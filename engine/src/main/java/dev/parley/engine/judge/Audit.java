package dev.parley.engine.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.engine.store.Setting.Fingerprint;
import dev.parley.engine.store.StoredRun;
import dev.parley.io.StoredFormat;
import dev.parley.io.TextFiles;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one judge, as {@code audit --out} writes it.
 *
 * @param advice what the judge may be used for, in a sentence
 * @param objections why it is not usable
 * @param passMark whether one score may stand for a pass, for an agent of another model family
 * @param unreadable conversations that were put to the judge and got no score
 * @param correlationInterval of the rank correlation, by a bootstrap over base models, as {@code
 *     closeInterval} is of the disagreement on close pairs; null with too few of them
 * @param completionCorrelation the rank correlation of the completion rate, which needs no judge
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Audit(
    int formatVersion,
    String kind,
    String parleyVersion,
    JudgeSettings judge,
    boolean usable,
    String advice,
    List<String> objections,
    List<String> warnings,
    boolean passMark,
    DataLabel data,
    int tasks,
    int unreadable,
    Discrimination conversations,
    RankAgreement ranking,
    @Nullable List<Double> correlationInterval,
    @Nullable List<Double> closeInterval,
    @Nullable Double completionCorrelation,
    List<Configuration> configurations,
    List<Fingerprint> holdsFor) {
  static final StoredFormat<Audit> FORMAT = StoredFormat.of(Audit.class, 1);
  static final String KIND = "judge_audit";

  /** Where the latest audit that took in a run is copied to, in its judge's folder. */
  private static final String COPY = "audit.json";

  /**
   * One audited run, over the conversations that have both a reward and a score.
   *
   * @param control whether it was starved of steps
   */
  public record Configuration(
      String run,
      String agent,
      String baseModel,
      int conversations,
      double reward,
      double score,
      double completion,
      boolean control) {}

  public Audit {
    if (configurations.isEmpty()) {
      throw new IllegalArgumentException("an audit needs configurations");
    }
  }

  public static Audit read(Path file) {
    if (Files.exists(file) && !isAt(file)) {
      throw new BadInputException(
          file + " is not an audit. Make one with: audit RUN... --out FILE");
    }
    return FORMAT.read(file);
  }

  public static boolean isAt(Path file) {
    return TextFiles.read(file).contains("\"" + KIND + "\"");
  }

  /** The latest audit of this judge that took in its run. */
  public static Optional<Audit> keptWith(StoredRatings ratings) {
    return Optional.of(ratings.folder().resolve(COPY))
        .filter(Files::isRegularFile)
        .map(Audit::read);
  }

  /** Writes the file, and a copy with each run, where the viewer finds it. */
  public void write(Path file, List<RatedRun> runs) {
    String json = Json.pretty(this);
    WholeFiles.replace(file, json);
    runs.forEach(run -> WholeFiles.replace(run.ratings().folder().resolve(COPY), json));
  }

  /** Why this audit says nothing about a run; none if it holds for it. */
  public List<String> staleFor(RatedRun rated) {
    List<String> reasons = new ArrayList<>();
    rated
        .ratings()
        .rater()
        .changesFrom(judge)
        .forEach(change -> reasons.add("the judge changed: " + change));
    reasons.addAll(RunIdentity.of(rated.run()).changesFrom(holdsFor, Aspect.CONDITIONS));
    if (configurations.stream().noneMatch(one -> one.baseModel().equals(rated.baseModel()))) {
      reasons.add("the candidates changed: " + rated.baseModel() + " was not audited");
    }
    DoubleSummaryStatistics range =
        configurations.stream().mapToDouble(Configuration::score).summaryStatistics();
    rated.meanScore().stream()
        .map(Ranks::rounded)
        .filter(mean -> mean < range.getMin() || mean > range.getMax())
        .forEach(
            mean ->
                reasons.add(
                    String.format(
                        Locale.ROOT,
                        "the candidates changed: a mean score of %.2f is outside the audited %.2f to %.2f",
                        mean,
                        range.getMin(),
                        range.getMax())));
    return reasons;
  }

  /** The run with its ratings by the judge of this audit's name, if it has any. */
  public Optional<RatedRun> rated(StoredRun run) {
    return StoredRatings.find(run, judge.name()).map(ratings -> new RatedRun(run, ratings));
  }

  /** What to say of a run for which {@link #rated} finds nothing. */
  public String unrated(StoredRun run) {
    List<String> others = StoredRatings.names(run);
    return others.isEmpty()
        ? "it has no ratings by " + judge.name()
        : "the judge changed: it was rated by %s, and the audit is of %s"
            .formatted(String.join(" and ", others), judge.name());
  }
}
