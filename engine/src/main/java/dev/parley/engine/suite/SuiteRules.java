package dev.parley.engine.suite;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.choose.EarlyStop;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.suite.SuiteResult.Decision;
import dev.parley.engine.suite.TaskResult.Status;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What makes a suite fail. A must-pass task that is not always passed does, and so does a task that
 * the baseline passed. Any other failure does unless the baseline has it or a threshold allows it.
 *
 * @param mustPass the ids of the tasks that must pass
 * @param failUnder the lowest pass rate that is allowed, as a fraction; null for none
 */
public record SuiteRules(
    Set<String> mustPass, @Nullable Double failUnder, @Nullable Baseline baseline) {
  private static final int IDS_NAMED = 5;
  private static final double ROUNDING = 1e-9;

  /**
   * The tasks that are marked, and those whose id, family or category one of the patterns matches.
   */
  public static Set<String> mustPass(List<Task> tasks, List<String> patterns) {
    Set<String> ids = new HashSet<>();
    tasks.stream()
        .filter(task -> Boolean.TRUE.equals(task.mustPass()))
        .forEach(task -> ids.add(task.id()));
    for (String pattern : patterns) {
      List<String> matched =
          tasks.stream()
              .filter(
                  task ->
                      Stream.of(task.id(), task.family(), task.category())
                          .anyMatch(name -> FilenameUtils.wildcardMatch(name, pattern)))
              .map(Task::id)
              .toList();
      if (matched.isEmpty()) {
        throw new BadInputException(
            "--must-pass %s matches no id, family or category of these tasks. Ids look like %s."
                .formatted(pattern, tasks.get(0).id()));
      }
      ids.addAll(matched);
    }
    return ids;
  }

  /**
   * Stops once the pass rate is shown to be within {@code margin} of the baseline's, or further
   * below it. A task that must pass, or that the baseline lacks, is always played.
   */
  public EarlyStop.Rule stoppingRule(double margin) {
    Baseline earlier = requireNonNull(baseline);
    return new EarlyStop.Rule(
        task ->
            earlier
                .entryOf(task)
                .map(entry -> (double) entry.passed() / entry.scored())
                .orElse(Double.NaN),
        -margin,
        task -> mustPass.contains(task.id()) || earlier.entryOf(task).isEmpty(),
        0);
  }

  /** {@code attempts} are by task id: the planned trials, and then any retries. */
  public SuiteResult decide(Manifest run, List<Task> tasks, Map<String, List<Attempt>> attempts) {
    List<TaskResult> results =
        tasks.stream()
            .map(task -> result(task, attempts.getOrDefault(task.id(), List.of())))
            .toList();
    List<Attempt> counted =
        results.stream()
            .flatMap(task -> task.attempts().stream().filter(Attempt::scored).limit(run.trials()))
            .toList();
    long passes = counted.stream().filter(Attempt::passed).count();
    long missing = (long) run.trials() * tasks.size() - counted.size();
    Double rate = counted.isEmpty() ? null : Double.valueOf((double) passes / counted.size());

    List<String> reasons = new ArrayList<>();
    name(reasons, "Marked must-pass, and did not always pass", results, TaskResult::breaksMustPass);
    name(reasons, "Passed in the baseline, and failed now", results, TaskResult::isRegression);
    if (failUnder == null) {
      name(
          reasons,
          "Failed",
          results,
          task -> task.status() == Status.FAILED && !task.mustPass() && task.baseline() == null);
    } else if (rate != null
        && (double) (passes + missing) / (counted.size() + missing) + ROUNDING < failUnder) {
      // It would be too low even if every unscored conversation passed.
      reasons.add(
          "The pass rate of %s is under %s."
              .formatted(Formats.percent(rate), Formats.percent(failUnder)));
    }
    Decision decision = reasons.isEmpty() ? Decision.PASSED : Decision.FAILED;
    if (missing > 0) {
      decision = decision == Decision.PASSED ? Decision.INCOMPLETE : decision;
      name(
          reasons,
          "Not scored in full",
          results,
          task -> task.attempts().stream().filter(Attempt::scored).count() < run.trials());
    }
    return new SuiteResult(
        SuiteResult.FORMAT_VERSION,
        decision,
        reasons,
        run.data().domain(),
        Formats.role(run.agent()),
        rate,
        results);
  }

  private TaskResult result(Task task, List<Attempt> attempts) {
    return new TaskResult(
        task.id(),
        task.family(),
        Status.of(attempts),
        mustPass.contains(task.id()),
        baseline == null ? null : baseline.statusOf(task).orElse(null),
        attempts);
  }

  private static void name(
      List<String> reasons, String lead, List<TaskResult> results, Predicate<TaskResult> which) {
    List<String> ids = results.stream().filter(which).map(TaskResult::id).toList();
    if (!ids.isEmpty()) {
      reasons.add(lead + ": " + Formats.firstOf(ids, IDS_NAMED) + ".");
    }
  }
}
