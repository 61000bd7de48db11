package dev.parley.engine.suite;

import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.task.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs a suite's tasks, and then again those that no attempt has passed. Each round is an ordinary
 * run, so a failed attempt is kept beside the retry that passed.
 */
public final class SuiteRunner {
  /** Carries out one round. */
  @FunctionalInterface
  public interface Launch {
    Progress run(Plan plan, Path folder) throws InterruptedException;
  }

  private final RunSpec spec;
  private final Path folder;
  private final int retries;
  private final Map<String, List<Attempt>> attempts = new HashMap<>();

  public SuiteRunner(RunSpec spec, Path folder, int retries) {
    this.spec = spec;
    this.folder = folder;
    this.retries = retries;
  }

  /** Refuses the retries of an earlier suite, which would be counted as this one's. */
  public void requireNoEarlierRetries() {
    RunWriter.requireUnused(retryFolder(1));
  }

  /** Returns each task's attempts by its id. It ends early if a round is stopped. */
  public Map<String, List<Attempt>> run(Plan plan, Launch launch) throws InterruptedException {
    Progress end = launch.run(plan, folder);
    read(folder);
    int round = 1;
    for (; RunFolder.isAt(retryFolder(round)); round++) {
      read(retryFolder(round));
    }
    for (; end.stop() == null; round++) {
      List<Task> again = plan.tasks().stream().filter(this::needsRetry).toList();
      if (again.isEmpty()) {
        break;
      }
      RunSpec retry =
          spec.withTasks(again).withTrials(1).withRules(spec.seed() + round, spec.rules());
      end = launch.run(retry.plan(noted -> {}), retryFolder(round));
      read(retryFolder(round));
    }
    return attempts;
  }

  private boolean needsRetry(Task task) {
    List<Attempt> made = attempts.getOrDefault(task.id(), List.of());
    return made.size() < spec.trials() + retries && made.stream().noneMatch(Attempt::passed);
  }

  private void read(Path run) {
    if (RunFolder.isAt(run)) {
      Attempt.in(RunFolder.at(run))
          .forEach(
              (id, made) -> attempts.computeIfAbsent(id, first -> new ArrayList<>()).addAll(made));
    }
  }

  private Path retryFolder(int round) {
    return folder.resolveSibling(folder.getFileName() + "_retry" + round);
  }
}
