package dev.parley.engine.view;

import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.TaskOutcomes;
import dev.parley.engine.stats.Trials;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.StoredRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares runs, and keeps the last result for a reader who steps through its tasks. */
final class Comparisons {
  /** What {@code compare --force} finds, with each run's scored tasks by id. */
  record Compared(
      Comparison figures,
      List<String> warnings,
      Map<String, Trials> baseline,
      Map<String, Trials> candidate) {}

  private record Key(WatchedRun a, RunFileState aFiles, WatchedRun b, RunFileState bFiles) {}

  private @Nullable Key madeFrom;
  private @Nullable Compared last;

  synchronized Compared of(WatchedRun a, WatchedRun b) {
    Key now = new Key(a, a.fileState(), b, b.fileState());
    if (last == null || !now.equals(madeFrom)) {
      StoredRun baseline = a.copy();
      StoredRun candidate = b.copy();
      last =
          new Compared(
              Comparison.of(baseline, candidate, new Comparison.Options(1, null, true)),
              RunIdentity.warnings(baseline, candidate),
              trials(baseline),
              trials(candidate));
      madeFrom = now;
    }
    return last;
  }

  private static Map<String, Trials> trials(StoredRun run) {
    Map<String, Trials> byTask = new HashMap<>();
    run.forEach(
        episode -> {
          if (TaskOutcomes.isScored(run.manifest(), episode)) {
            byTask.merge(episode.taskId(), Trials.one(episode.isPassed()), Trials::plus);
          }
        });
    return byTask;
  }
}
