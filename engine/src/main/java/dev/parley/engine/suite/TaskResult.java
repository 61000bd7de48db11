package dev.parley.engine.suite;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one task of a suite came out.
 *
 * @param baseline how it came out in the baseline; null if that has no result for the task as it is
 *     now
 * @param attempts its trials, and then its retries
 */
public record TaskResult(
    String id,
    @Nullable String family,
    Status status,
    boolean mustPass,
    @Nullable Status baseline,
    List<Attempt> attempts) {

  /** In the order in which reports list them. */
  public enum Status {
    /** No attempt passed, and at least one was scored. */
    FAILED,
    /** No attempt was scored. */
    UNSCORED,
    /** One attempt passed and another did not. */
    FLAKY,
    PASSED;

    static Status of(List<Attempt> attempts) {
      if (attempts.stream().anyMatch(Attempt::passed)) {
        return attempts.stream().allMatch(Attempt::passed) ? PASSED : FLAKY;
      }
      return attempts.stream().anyMatch(Attempt::scored) ? FAILED : UNSCORED;
    }
  }

  public TaskResult {
    attempts = List.copyOf(attempts);
  }

  boolean breaksMustPass() {
    return mustPass && (status == Status.FAILED || status == Status.FLAKY);
  }

  boolean isRegression() {
    return status == Status.FAILED && baseline == Status.PASSED;
  }

  /** Whether it fails, and the baseline did not always pass it either. */
  boolean isKnownFailure() {
    return status == Status.FAILED
        && !mustPass
        && (baseline == Status.FAILED || baseline == Status.FLAKY);
  }

  List<Attempt> unpassed() {
    return attempts.stream().filter(attempt -> !attempt.passed()).toList();
  }

  /** Why the first attempt that did not pass failed or, if none was scored, went unscored. */
  List<String> explanation() {
    if (attempts.isEmpty()) {
      return List.of("It was not run.");
    }
    return unpassed().stream()
        .min(Comparator.comparing(attempt -> !attempt.scored()))
        .map(Attempt::explanation)
        .orElse(List.of());
  }

  /**
   * Such as "must pass; passed 1 of 3 attempts"; empty if there is nothing to add to the status.
   */
  String remarks() {
    List<String> remarks = new ArrayList<>();
    if (mustPass) {
      remarks.add("must pass");
    }
    if (attempts.size() > 1) {
      remarks.add(
          "passed %s of %s attempts"
              .formatted(attempts.size() - unpassed().size(), attempts.size()));
    }
    if (baseline != null
        && status != Status.UNSCORED
        && (status != baseline || status == Status.FAILED)) {
      remarks.add(baseline.name().toLowerCase(Locale.ROOT) + " in the baseline");
    }
    return String.join("; ", remarks);
  }

  long millis() {
    return attempts.stream().mapToLong(Attempt::millis).sum();
  }
}
