package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Api;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How large two runs must be to show a gap in reward four times in five.
 *
 * @param gap the difference that is to be seen, as a fraction
 * @param smallestGap the least that runs of the present size would show
 * @param tasks on tasks like these, with as many trials as now
 * @param trials of each task in each run, on tasks like these; null if only more tasks will do, or
 *     if the noise is not known
 * @param trialsOnTheseTasks the same for a claim about these very tasks; an upper bound if the
 *     noise is not known
 * @param noiseKnown whether both runs repeat tasks, so that luck can be told from real differences
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
@Api
public record Effort(
    double gap,
    double smallestGap,
    long tasks,
    @Nullable Long trials,
    long trialsOnTheseTasks,
    boolean noiseKnown) {

  /** Null if no task changed, since there is then no variance to estimate from. */
  static @Nullable Effort of(
      List<Trials> baseline,
      List<Trials> candidate,
      double[] differences,
      int changed,
      double gap) {
    if (changed == 0) {
      return null;
    }
    int tasks = differences.length;
    Double flipsA = FlipRate.withinRun(baseline);
    Double flipsB = FlipRate.withinRun(candidate);
    double trialsA = typicalTrials(baseline);
    double trialsB = typicalTrials(candidate);
    boolean known = flipsA != null && flipsB != null;
    // With single trials all the variance may be noise, which is the worst case for these tasks.
    double worst = SampleMath.variance(differences) / (1 / trialsA + 1 / trialsB);
    PowerAnalysis power =
        PowerAnalysis.estimated(
            differences,
            flipsA == null || flipsB == null ? worst : flipsA / 2,
            trialsA,
            flipsA == null || flipsB == null ? worst : flipsB / 2,
            trialsB);
    long toChangeEnough = (long) Math.ceil((double) tasks * PairedTest.FEWEST_CHANGED / changed);
    return new Effort(
        gap,
        power.smallestGap(tasks, trialsA, trialsB),
        Math.max(power.tasksToSee(gap, trialsA, trialsB), toChangeEnough),
        known && tasks >= PairedTest.FEWEST_CHANGED
            ? power.trialsToSee(gap, tasks).orElse(null)
            : null,
        power.onTheseTasks().trialsToSee(gap, tasks).orElseThrow(),
        known);
  }

  /** The harmonic mean, as noise falls with one over the trials. */
  private static double typicalTrials(List<Trials> tasks) {
    return tasks.size() / tasks.stream().mapToDouble(task -> 1.0 / task.scored()).sum();
  }
}
