package dev.parley.engine.serve;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Episode;
import dev.parley.score.PartialCredit;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How an episode came out, for the program that drives it.
 *
 * @param reward 1 or 0; null if the episode is unscored, through no fault of the agent
 * @param progress from 0 to 1; the reward itself where the scorer has no steps to count
 * @param progressParts the counts behind it; null if there are none
 * @param rewardParts whether each of the checks behind the reward holds
 * @param trial its number among its task's in the stored run
 */
record EpisodeResult(
    @Nullable Double reward,
    @Nullable Double progress,
    @Nullable PartialCredit progressParts,
    Map<String, Boolean> rewardParts,
    List<String> reasons,
    Ending ending,
    int trial) {
  static EpisodeResult of(Episode episode, List<Message> messages, Task task, Benchmark data) {
    Verdict verdict = episode.verdict();
    Double reward = verdict == null ? null : Double.valueOf(verdict.passed() ? 1 : 0);
    PartialCredit credit =
        verdict instanceof StrictVerdict strict
            ? PartialCredit.of(task, messages, strict, step -> isLookup(step, task, data))
            : null;
    return new EpisodeResult(
        reward,
        credit == null ? reward : Double.valueOf(credit.progress()),
        credit,
        partsOf(episode),
        episode.reasons(),
        episode.ending(),
        episode.trial());
  }

  static Map<String, Boolean> partsOf(Episode episode) {
    Verdict verdict = episode.verdict();
    Map<String, Boolean> parts = new LinkedHashMap<>();
    if (verdict != null) {
      parts.put("ending", episode.ending().isClean());
      parts.putAll(verdict.parts());
    }
    return parts;
  }

  private static boolean isLookup(Action step, Task task, Benchmark data) {
    return data.tools(task, step.caller())
        .find(step.name())
        .filter(tool -> tool.kind() == Tool.Kind.READ)
        .isPresent();
  }
}
