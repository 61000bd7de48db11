package dev.parley.engine.learn;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.stats.Diagnosis;
import dev.parley.engine.store.StoredRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The agent's mean turns in the trials that both arms solved. Failures are left out, as one that
 * gives up at once would look efficient.
 *
 * @param baseline null if no trial is matched, as is {@code guided}
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record MatchedTurns(int matched, @Nullable Double baseline, @Nullable Double guided) {
  record Trial(String taskId, int number) {}

  /** From the turns of each arm's solved trials. */
  static MatchedTurns of(Map<Trial, Long> baseline, Map<Trial, Long> guided) {
    List<Trial> both = baseline.keySet().stream().filter(guided::containsKey).toList();
    return both.isEmpty()
        ? new MatchedTurns(0, null, null)
        : new MatchedTurns(both.size(), mean(both, baseline), mean(both, guided));
  }

  static Map<Trial, Long> solved(StoredRun run) {
    Map<Trial, Long> turns = new HashMap<>();
    run.forEachTranscript(
        (episode, messages) -> {
          if (episode.isPassed()) {
            turns.put(
                new Trial(episode.taskId(), episode.trial()), Diagnosis.agentTurnsIn(messages));
          }
        });
    return turns;
  }

  private static double mean(List<Trial> trials, Map<Trial, Long> turns) {
    return trials.stream()
        .mapToLong(trial -> requireNonNull(turns.get(trial)))
        .average()
        .orElseThrow();
  }
}
