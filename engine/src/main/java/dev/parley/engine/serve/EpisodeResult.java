package dev.parley.engine.serve;

import dev.parley.engine.store.Episode;
import dev.parley.score.Verdict;
import dev.parley.transcript.Ending;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How an episode came out, for the program that drives it.
 *
 * @param reward 1 or 0; null if the episode is unscored, through no fault of the agent
 * @param rewardParts whether each of the checks behind the reward holds
 * @param trial its number among its task's in the stored run
 */
record EpisodeResult(
    @Nullable Double reward,
    Map<String, Boolean> rewardParts,
    List<String> reasons,
    Ending ending,
    int trial) {
  static EpisodeResult of(Episode episode) {
    Verdict verdict = episode.verdict();
    Map<String, Boolean> parts = new LinkedHashMap<>();
    if (verdict != null) {
      parts.put("ending", episode.ending().isClean());
      parts.putAll(verdict.parts());
    }
    return new EpisodeResult(
        verdict == null ? null : Double.valueOf(verdict.passed() ? 1 : 0),
        parts,
        episode.reasons(),
        episode.ending(),
        episode.trial());
  }
}
