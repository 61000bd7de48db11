package dev.parley.engine.stats;

import java.util.Optional;

/**
 * The sample sizes that detect a difference with 80% power, at 5% two-sided significance. After
 * Miller, "Adding Error Bars to Evals" (2024).
 *
 * @param baseline the variance between trials of one task, as is {@code candidate}
 * @param betweenTasks how much the true difference varies from task to task
 */
record PowerAnalysis(double baseline, double candidate, double betweenTasks) {
  /** The square of the sum of the normal quantiles at 0.975 and 0.80. */
  private static final double Z = 7.8489;

  /** Whatever variance of the differences the trials' own noise does not account for. */
  static PowerAnalysis estimated(
      double[] differences,
      double baseline,
      double baselineTrials,
      double candidate,
      double candidateTrials) {
    double noise = baseline / baselineTrials + candidate / candidateTrials;
    return new PowerAnalysis(
        baseline, candidate, Math.max(0, SampleMath.variance(differences) - noise));
  }

  /** For a claim about these very tasks, and not about others like them. */
  PowerAnalysis onTheseTasks() {
    return new PowerAnalysis(baseline, candidate, 0);
  }

  long tasksToSee(double gap, double baselineTrials, double candidateTrials) {
    return (long) Math.ceil(Z * variance(baselineTrials, candidateTrials) / (gap * gap));
  }

  /** Trials of each task in each run; empty if only more tasks will do. */
  Optional<Long> trialsToSee(double gap, int tasks) {
    double room = tasks * gap * gap / Z - betweenTasks;
    return room <= 0
        ? Optional.empty()
        : Optional.of(Math.max(1, (long) Math.ceil((baseline + candidate) / room)));
  }

  double smallestGap(int tasks, double baselineTrials, double candidateTrials) {
    return Math.sqrt(Z * variance(baselineTrials, candidateTrials) / tasks);
  }

  private double variance(double baselineTrials, double candidateTrials) {
    return betweenTasks + baseline / baselineTrials + candidate / candidateTrials;
  }
}
