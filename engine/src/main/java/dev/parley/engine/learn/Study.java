package dev.parley.engine.learn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.ModelUse;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Guidance;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.StoredRun;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What guidelines did on held-out tasks, as {@code evolve} stores and prints it.
 *
 * @param k of pass^k: the most trials that every arm has of every task
 * @param validated whether {@code minSupport} was picked on training tasks, or else fixed
 *     beforehand
 * @param learningCost US dollars for the training runs and the rules, paid once; null if unknown
 * @param arms the baseline first
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Study(
    int formatVersion,
    String agent,
    DataLabel trainedOn,
    int trainingTasks,
    DataLabel testedOn,
    int tasks,
    int k,
    int minSupport,
    boolean validated,
    @Nullable BigDecimal learningCost,
    List<Arm> arms) {
  private static final int FORMAT_VERSION = 1;
  private static final int BYTES_A_TOKEN = 4;

  /** A run of the held-out tasks under its name in the study. Two arms may share one. */
  public record NamedRun(String name, StoredRun run) {}

  /**
   * One set of guidelines. Costs are US dollars a conversation, and null if unknown.
   *
   * @param addedTokens a guess, at four bytes each
   * @param comparison with the baseline; null for an arm that has the baseline's own run
   */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  public record Arm(
      String name,
      String run,
      int rules,
      int addedTokens,
      int unscored,
      double accuracy,
      double passHatK,
      @Nullable BigDecimal agentCost,
      @Nullable BigDecimal customerCost,
      @Nullable Comparison comparison,
      @Nullable MatchedTurns turns) {}

  /** {@code namedRuns} starts with the baseline. Holm's correction covers the distinct others. */
  public static Study of(
      LearnedGuidelines learned,
      List<NamedRun> namedRuns,
      int minSupport,
      boolean validated,
      @Nullable BigDecimal learningCost) {
    StoredRun baseline = namedRuns.get(0).run();
    List<StoredRun> runs = namedRuns.stream().map(NamedRun::run).distinct().toList();
    List<Comparison> comparisons =
        Comparison.of(baseline, runs.subList(1, runs.size()), Comparison.Options.DEFAULT);
    List<Score> scores = runs.stream().map(Score::of).toList();
    int k = scores.stream().mapToInt(score -> score.passHatK().size()).min().orElseThrow();
    List<Arm> arms = new ArrayList<>();
    for (NamedRun named : namedRuns) {
      int place = runs.indexOf(named.run());
      Score score = scores.get(place);
      Guidance guidance = named.run().manifest().agent().guidelines();
      arms.add(
          new Arm(
              named.name(),
              named.run().name(),
              guidance == null ? 0 : guidance.rules(),
              guidance == null ? 0 : guidance.text().getBytes(UTF_8).length / BYTES_A_TOKEN,
              score.planned() - score.scored(),
              requireNonNull(score.reward()),
              requireNonNull(score.passHatK().get(k)),
              costEach(score, "agent"),
              costEach(score, "customer"),
              place == 0 ? null : comparisons.get(place - 1),
              place == 0
                  ? null
                  : MatchedTurns.of(
                      MatchedTurns.solved(baseline), MatchedTurns.solved(named.run()))));
    }
    Manifest manifest = baseline.manifest();
    return new Study(
        FORMAT_VERSION,
        manifest.agent().name(),
        learned.data(),
        learned.learnedFrom().size(),
        manifest.data(),
        manifest.taskIds().size(),
        k,
        minSupport,
        validated,
        learningCost,
        arms);
  }

  /** A role that no model played costs nothing. */
  private static @Nullable BigDecimal costEach(Score score, String role) {
    Optional<ModelUse> use =
        score.usage().stream().filter(one -> one.role().equals(role)).findFirst();
    return use.isEmpty()
        ? BigDecimal.ZERO
        : use.map(ModelUse::cost)
            .map(
                total ->
                    total.divide(
                        BigDecimal.valueOf((long) score.scored() + score.errored()),
                        new MathContext(6)))
            .orElse(null);
  }
}
