package dev.parley.engine.suite;

import dev.parley.engine.report.Formats;
import dev.parley.engine.stats.TaskOutcomes;
import dev.parley.engine.stats.Trials;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.engine.store.Setting.Fingerprint;
import dev.parley.engine.store.StoredRun;
import dev.parley.engine.suite.TaskResult.Status;
import dev.parley.io.StoredFormat;
import dev.parley.io.WholeFiles;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Canonical;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How each task came out in an earlier run. It holds no conversation, so it is small enough to
 * commit.
 *
 * @param conditions the settings besides the agent and the tasks that can change a score
 */
public record Baseline(
    int formatVersion, String agent, List<Fingerprint> conditions, SortedMap<String, Entry> tasks) {
  private static final StoredFormat<Baseline> FORMAT = StoredFormat.of(Baseline.class, 1);

  /** Tasks are added and edited between runs, so each has a digest in place of the data's. */
  private static final Set<Aspect> CONDITIONS =
      Aspect.CONDITIONS.stream()
          .filter(aspect -> aspect != Aspect.DATA)
          .collect(Collectors.toSet());

  /**
   * One task's scored attempts.
   *
   * @param sha256 of the task's brief, starting state and criteria
   */
  public record Entry(int passed, int scored, String sha256) {
    public Entry {
      if (passed < 0 || passed > scored || scored == 0) {
        throw new IllegalArgumentException(
            "a task cannot have %s passes in %s attempts".formatted(passed, scored));
      }
    }
  }

  /** From a file that {@link #write} wrote, or from a stored run. */
  public static Baseline open(String name, Path workingFolder) {
    Path file = workingFolder.resolve(name);
    if (Files.isRegularFile(file) && !RunFolder.owns(file)) {
      return FORMAT.read(file);
    }
    if (!Files.exists(file) && name.endsWith(".json")) {
      throw new BadInputException(file + " does not exist. Write it with --save-baseline.");
    }
    StoredRun run = StoredRun.open(name, workingFolder);
    return of(run.manifest(), run.tasks(), TaskOutcomes.trials(run));
  }

  public static Baseline of(Manifest run, List<Task> tasks, SuiteResult result) {
    Map<String, Trials> trials = new HashMap<>();
    for (TaskResult task : result.tasks()) {
      task.attempts().stream()
          .filter(Attempt::scored)
          .forEach(attempt -> trials.merge(task.id(), Trials.one(attempt.passed()), Trials::plus));
    }
    return of(run, tasks, trials);
  }

  private static Baseline of(Manifest run, List<Task> tasks, Map<String, Trials> trials) {
    SortedMap<String, Entry> entries = new TreeMap<>();
    for (Task task : tasks) {
      Trials scored = trials.get(task.id());
      if (scored != null) {
        entries.put(task.id(), new Entry(scored.passed(), scored.scored(), digest(task)));
      }
    }
    return new Baseline(
        FORMAT.version(),
        run.agent().name(),
        RunIdentity.of(run).fingerprints(CONDITIONS),
        entries);
  }

  private static String digest(Task task) {
    return Digests.sha256(
        Canonical.text(Arrays.asList(task.userScenario(), task.initialState(), task.criteria())));
  }

  public void write(Path file) {
    WholeFiles.replace(file, Json.pretty(this));
  }

  /** Empty if the task is new, or has been edited since. */
  public Optional<Entry> entryOf(Task task) {
    return Optional.ofNullable(tasks.get(task.id()))
        .filter(entry -> entry.sha256().equals(digest(task)));
  }

  Optional<Status> statusOf(Task task) {
    return entryOf(task)
        .map(
            entry -> {
              if (entry.passed() == 0) {
                return Status.FAILED;
              }
              return entry.passed() == entry.scored() ? Status.PASSED : Status.FLAKY;
            });
  }

  /** What has changed since, besides the agent: a sentence each. */
  public List<String> warnings(Manifest run, List<Task> now) {
    List<String> warnings = new ArrayList<>();
    RunIdentity.of(run)
        .changesFrom(conditions, CONDITIONS)
        .forEach(change -> warnings.add("Since the baseline, " + change + "."));
    List<String> unknown =
        now.stream().filter(task -> entryOf(task).isEmpty()).map(Task::id).toList();
    if (!unknown.isEmpty()) {
      warnings.add(
          "The baseline has no result for these tasks, which are new or edited: "
              + Formats.firstOf(unknown, 5)
              + ".");
    }
    return warnings;
  }
}
