package dev.parley.engine.run;

import dev.parley.engine.model.Models;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;

/**
 * Opens a plan's folder, and lets the run that is there grow by more tasks. That run is checked
 * against the part of the plan that it covers, so any other difference still refuses it.
 */
public final class RunGrowth {
  private RunGrowth() {}

  /** Refuses what {@link #open} would refuse for its settings, and changes nothing. */
  public static void check(Plan plan, Path folder, boolean resume, Models models) {
    Manifest wanted = storedPart(plan, folder).orElse(plan.manifest());
    RunWriter.check(folder, SentSettings.in(wanted, models), resume);
  }

  public static RunWriter open(Plan plan, Path folder, boolean resume, Models models) {
    Manifest whole = SentSettings.in(plan.manifest(), models);
    Optional<Manifest> part = storedPart(plan, folder);
    if (part.isPresent()) {
      try (RunWriter writer =
          RunWriter.open(folder, SentSettings.in(part.get(), models), plan.data(), resume)) {
        replace(writer, folder, whole);
      }
    }
    return RunWriter.open(folder, whole, plan.data(), resume);
  }

  /** Gives the run other tasks, and keeps the time at which it began. */
  static void replace(RunWriter writer, Path folder, Manifest manifest) {
    writer.describe(
        manifest.begun(
            manifest.parleyVersion(),
            RunFolder.at(folder).manifest().created(),
            manifest.replayOf()));
  }

  /** Empty unless the folder holds a run of some, but not all, of the plan's tasks. */
  private static Optional<Manifest> storedPart(Plan plan, Path folder) {
    if (!RunFolder.isAt(folder)) {
      return Optional.empty();
    }
    Manifest stored = RunFolder.at(folder).manifest();
    Set<String> before = Set.copyOf(stored.taskIds());
    Set<String> now = Set.copyOf(plan.manifest().taskIds());
    return before.size() < now.size() && now.containsAll(before)
        ? Optional.of(plan.manifestOf(stored.split(), before, null))
        : Optional.empty();
  }
}
