package dev.parley.engine.review;

import dev.parley.engine.judge.RatingScale;
import dev.parley.engine.judge.StoredRatings;
import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Label;
import dev.parley.engine.label.Labels;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.StoredRun;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known against each chat of an imported run: the rules' findings, which its episode holds
 * as its category and cause, and the scores that judges have given since.
 */
public final class Review {
  /** The kinds of finding, from the worst. */
  public static final List<Label> FINDINGS =
      List.of(
          Label.CLAIMED_NOT_DONE,
          Label.INVENTED_REFERENCE,
          Label.UNAPPROVED_WRITE,
          Label.JUDGE_OBJECTED);

  private static final String NO_FINDING = "no_finding";

  /** One judge's score of one chat. */
  public record Grade(String judge, double score, RatingScale scale, String reason) {
    boolean isLow() {
      return score < scale.success();
    }

    double share() {
      return (score - scale.low()) / (scale.high() - scale.low());
    }

    public String text() {
      return "The judge %s gave it %s of %s. %s"
          .formatted(
              judge,
              BigDecimal.valueOf(score).stripTrailingZeros().toPlainString(),
              scale.high(),
              reason)
          .strip();
    }
  }

  private final List<String> judges;
  private final Map<String, List<Grade>> grades = new HashMap<>();
  private final List<Episode> worstFirst = new ArrayList<>();

  private Review(StoredRun run) {
    judges = StoredRatings.names(run);
    for (String judge : judges) {
      StoredRatings ratings = StoredRatings.find(run, judge).orElseThrow();
      ratings.forEach(
          rating -> {
            if (rating.score() != null) {
              grades
                  .computeIfAbsent(rating.taskId(), id -> new ArrayList<>())
                  .add(new Grade(judge, rating.score(), ratings.rater().scale(), rating.reason()));
            }
          });
    }
    run.forEach(episode -> worstFirst.add(graded(episode)));
    worstFirst.sort(
        Comparator.comparingInt((Episode episode) -> severityOf(episode.category()))
            .thenComparingDouble(
                episode ->
                    gradesOf(episode.taskId()).stream().mapToDouble(Grade::share).min().orElse(1)));
  }

  /** Empty unless the run is of logged chats. */
  public static Optional<Review> of(StoredRun run) {
    return run.manifest().data().origin() == DataLabel.Origin.LOGGED
        ? Optional.of(new Review(run))
        : Optional.empty();
  }

  static String categoryOf(Labels labels) {
    Finding worst = labels.headline();
    return worst == null ? NO_FINDING : worst.label().id();
  }

  /** From 0 for the worst. */
  static int severityOf(@Nullable String category) {
    return (int) FINDINGS.stream().takeWhile(label -> !label.id().equals(category)).count();
  }

  public List<String> judges() {
    return judges;
  }

  /** By the worst finding, and then by the lowest score. Each is {@linkplain #graded graded}. */
  public List<Episode> worstFirst() {
    return worstFirst;
  }

  public List<Grade> gradesOf(String chat) {
    return grades.getOrDefault(chat, List.of());
  }

  /** The stored episode, with any low score as a further finding. */
  public Episode graded(Episode stored) {
    return objection(stored.taskId())
        .map(
            low ->
                stored.cause() == null
                    ? stored.withCategory(low.label().id()).withCause(low.detail())
                    : stored.withCause(stored.cause() + " " + low.detail()))
        .orElse(stored);
  }

  /** The rules' labels, likewise. */
  public Labels graded(String chat, Labels labels) {
    List<Finding> all =
        Stream.concat(labels.findings().stream(), objection(chat).stream()).toList();
    return new Labels(all, all.isEmpty() ? null : all.get(0));
  }

  private Optional<Finding> objection(String chat) {
    String low =
        gradesOf(chat).stream()
            .filter(Grade::isLow)
            .map(Grade::text)
            .collect(Collectors.joining(" "));
    return low.isEmpty()
        ? Optional.empty()
        : Optional.of(new Finding(Label.JUDGE_OBJECTED, false, List.of(), low));
  }
}
