package dev.parley.engine.suite;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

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
  public Map<String, List<Attempt>> run(Plan plan, Launch launch, Consumer<String> notes)
      throws InterruptedException {
    Progress end = launch.run(plan, folder);
    read(folder);
    int round = 1;
    for (; RunFolder.isAt(retryFolder(round)); round++) {
      read(retryFolder(round));
    }
    for (; end.stop() == null; round++) {
      List<Task> again =
          plan.tasks().stream()
              .filter(task -> needsRetry(task) && isSafeToRepeat(plan, task))
              .toList();
      if (again.isEmpty()) {
        break;
      }
      RunSpec retry =
          spec.withTasks(again).withTrials(1).withRules(spec.seed() + round, spec.rules());
      end = launch.run(retry.plan(noted -> {}), retryFolder(round));
      read(retryFolder(round));
    }
    List<String> withheld =
        plan.tasks().stream()
            .filter(task -> needsRetry(task) && !isSafeToRepeat(plan, task))
            .map(Task::id)
            .toList();
    if (!withheld.isEmpty()) {
      notes.accept(
          "These tasks may have written to a back end that nothing resets, so they were not retried: "
              + Formats.firstOf(withheld, 5)
              + ".");
    }
    return attempts;
  }

  /** An agent that lists its own calls may have made some that an unscored attempt never showed. */
  private boolean isSafeToRepeat(Plan plan, Task task) {
    if (!plan.agentHasOwnBackend() && plan.data().isolation() != Benchmark.Isolation.SHARED) {
      return true;
    }
    Toolbox tools = plan.data().tools(task, Party.AGENT);
    Predicate<String> reads =
        name -> tools.find(name).filter(tool -> tool.kind() == Tool.Kind.READ).isPresent();
    return attempts.getOrDefault(task.id(), List.of()).stream()
        .allMatch(
            attempt ->
                attempt.toolsCalled().stream().allMatch(reads)
                    && (attempt.scored() || !plan.agentHasOwnBackend()));
  }

  /** False for the tasks that an early stop left out. */
  public boolean wasPlayed(Task task) {
    return attempts.containsKey(task.id());
  }

  private boolean needsRetry(Task task) {
    List<Attempt> made = attempts.getOrDefault(task.id(), List.of());
    return wasPlayed(task)
        && made.size() < spec.trials() + retries
        && made.stream().noneMatch(Attempt::passed);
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
