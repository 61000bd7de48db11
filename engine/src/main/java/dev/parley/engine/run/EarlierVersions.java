package dev.parley.engine.run;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.generator.dataset.OwnTasks;
import dev.parley.task.Task;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Lets an unchanged command finish a run under the versions with which it was begun. */
public final class EarlierVersions {
  private EarlierVersions() {}

  /**
   * The data on which to continue the run in {@code folder}. It is {@code named} unless that run is
   * of an earlier version, so any other difference still refuses the resume.
   *
   * @param seeded whether {@code named} was made from a seed, and not read from the user's files
   */
  public static Benchmark dataToResume(
      Path folder, Benchmark named, boolean seeded, Consumer<String> notes) {
    if (!RunFolder.isAt(folder)) {
      return named;
    }
    RunFolder run = RunFolder.at(folder);
    Manifest stored = run.manifest();
    if (!stored.data().describe().equals(named.name().describe())) {
      return named;
    }
    // A plugin numbers its own datasets, but a later Parley may still write other files for it.
    boolean earlierRules = stored.scoringVersion() < named.scoringVersion();
    if ((stored.data().precedes(named.name()) || (earlierRules && seeded))
        && ownTasks(run.data()).equals(ownTasks(named))) {
      notes.accept(
          "%s goes on as it was begun: on its own copy of dataset version %s, under scoring version %s."
              .formatted(folder, stored.data().datasetVersion(), stored.scoringVersion()));
      return run.data();
    }
    if (earlierRules) {
      notes.accept(
          "%s goes on as it was begun: under scoring version %s."
              .formatted(folder, stored.scoringVersion()));
      return named.scoredBy(stored.scoringVersion());
    }
    return named;
  }

  private static List<Task> ownTasks(Benchmark data) {
    return data.name().ownTasks() == null ? List.of() : data.tasksOf(OwnTasks.SPLIT);
  }
}
