package dev.parley.engine.serve;

import dev.parley.engine.store.Episode;
import dev.parley.score.Failure;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Tau2Verdict;
import dev.parley.score.Verdict;
import dev.parley.task.Criteria;
import dev.parley.transcript.Ending;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an episode came out, for the program that drives it.
 *
 * @param reward 1 or 0; null if the episode is unscored, through no fault of the agent
 * @param rewardParts whether each of the checks behind the reward holds
 * @param trial its number among its task's in the stored run
 */
record Result(
    @Nullable Double reward,
    Map<String, Boolean> rewardParts,
    List<String> reasons,
    Ending ending,
    int trial) {
  static Result of(Episode episode) {
    Verdict verdict = episode.verdict();
    Map<String, Boolean> parts = new LinkedHashMap<>();
    if (verdict instanceof StrictVerdict strict) {
      for (Failure.Rule rule : Failure.Rule.values()) {
        parts.put(
            name(rule), strict.failures().stream().noneMatch(failure -> failure.rule() == rule));
      }
    } else if (verdict instanceof Tau2Verdict theirs) {
      parts.put(name(Failure.Rule.ENDING), episode.ending().isClean());
      theirs.basis().stream()
          .filter(part -> part != Criteria.Basis.NL_ASSERTION || !theirs.awaitsJudge())
          .forEach(part -> parts.put(name(part), !theirs.failed().contains(part)));
    }
    List<String> reasons =
        Stream.concat(
                Stream.ofNullable(episode.cause()),
                Stream.ofNullable(verdict).flatMap(one -> one.reasons().stream()))
            .toList();
    return new Result(
        verdict == null ? null : Double.valueOf(verdict.passed() ? 1 : 0),
        parts,
        reasons,
        episode.ending(),
        episode.trial());
  }

  private static String name(Enum<?> part) {
    return part.name().toLowerCase(Locale.ROOT);
  }
}
