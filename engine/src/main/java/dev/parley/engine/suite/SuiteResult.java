package dev.parley.engine.suite;

import dev.parley.engine.report.Formats;
import dev.parley.engine.suite.TaskResult.Status;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A suite's outcome, as {@code test --json} writes it.
 *
 * @param reasons what decided it, a sentence each
 * @param passRate of the planned trials, so that no retry raises it; null if none was scored
 */
@RecordBuilder
public record SuiteResult(
    int formatVersion,
    Decision decision,
    List<String> reasons,
    String domain,
    String agent,
    @Nullable Double passRate,
    List<TaskResult> tasks) {
  static final int FORMAT_VERSION = 1;

  /** Only the first lets a change through. */
  public enum Decision {
    PASSED,
    FAILED,
    /** Nothing fails it yet, and some tasks are unscored. */
    INCOMPLETE
  }

  /**
   * The same, for a suite that stopped short of its tasks. A clear fall fails it, retries or not.
   */
  public SuiteResult stoppedEarly(int planned, String gap, boolean fell) {
    String stop =
        "Stopped early, at %s of %s: %s."
            .formatted(Formats.number(tasks.size()), Formats.count(planned, "task"), gap);
    return SuiteResultBuilder.builder(this)
        .decision(fell ? Decision.FAILED : decision)
        .reasons(Stream.concat(Stream.of(stop), reasons.stream()).toList())
        .build();
  }

  List<TaskResult> with(Status status) {
    return tasks.stream().filter(task -> task.status() == status).toList();
  }
}
