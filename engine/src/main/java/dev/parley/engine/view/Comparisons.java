package dev.parley.engine.view;

import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.TaskOutcomes;
import dev.parley.engine.stats.Trials;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.StoredRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
              warnings(baseline, candidate),
              TaskOutcomes.trials(baseline),
              TaskOutcomes.trials(candidate));
      madeFrom = now;
    }
    return last;
  }

  private static List<String> warnings(StoredRun baseline, StoredRun candidate) {
    List<String> warnings = new ArrayList<>(RunIdentity.warnings(baseline, candidate));
    if (Stream.of(baseline, candidate).anyMatch(run -> run.manifest().stoppedEarly() != null)) {
      warnings.add(
          "A run here was stopped early, which this page's test does not allow for. Go by the verdict of the command that stopped it.");
    }
    return warnings;
  }
}
