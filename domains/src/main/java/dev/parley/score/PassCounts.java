package dev.parley.score;

import dev.parley.value.Api;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * T1-Bench's summary of K runs by any pass rule. These are plain counts, not the estimator behind
 * pass^k.
 *
 * @param mean of the runs' pass rates
 * @param deviation the sample standard deviation of those rates; 0 for one run
 * @param passAtK the share of tasks passed at least once
 * @param passHatK the share passed in every run
 */
@Api
public record PassCounts(double mean, double deviation, double passAtK, double passHatK) {
  /** Takes, for each task, the numbers of the runs that it passed, counted from 0. */
  public static PassCounts of(Collection<Set<Integer>> passedRuns, int runs) {
    int tasks = passedRuns.size();
    if (tasks == 0 || runs < 1) {
      return new PassCounts(0, 0, 0, 0);
    }
    double[] rates =
        IntStream.range(0, runs)
            .mapToDouble(run -> share(passedRuns, passed -> passed.contains(run)))
            .toArray();
    double mean = Arrays.stream(rates).sum() / runs;
    double squares = Arrays.stream(rates).map(rate -> (rate - mean) * (rate - mean)).sum();
    return new PassCounts(
        mean,
        runs == 1 ? 0 : Math.sqrt(squares / (runs - 1)),
        share(passedRuns, passed -> !passed.isEmpty()),
        share(passedRuns, passed -> passed.size() == runs));
  }

  private static double share(Collection<Set<Integer>> tasks, Predicate<Set<Integer>> counted) {
    return (double) tasks.stream().filter(counted).count() / tasks.size();
  }
}
