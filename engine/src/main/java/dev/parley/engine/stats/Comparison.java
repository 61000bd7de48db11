package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.StoredRun;
import dev.parley.script.UserStyle;
import dev.parley.value.Api;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A candidate run (B) set against a baseline (A) on the tasks that both scored, as {@code compare
 * --json} writes it. Rates are fractions in which every task weighs the same.
 *
 * @param k the runs are compared on pass^k; 1 is the reward
 * @param tasks how many both runs scored
 * @param difference the candidate's score less the baseline's
 * @param standardError of the difference; null for a single task
 * @param interval the paired bootstrap's 95% interval of the difference
 * @param seed of the bootstrap, and of a test that samples
 * @param pValue with Holm's correction if there were several {@code candidates}
 * @param flipRate the chance that a trial from each run disagree on a task
 * @param gained the tasks that the candidate did better on, largest change first, as are {@code
 *     lost}
 * @param effort null if no task changed, or if {@code k} is above 1
 * @param forcedPast what differs besides the agent; empty unless the comparison was forced
 * @param styles null unless one agent is compared with itself, under two styles of customer
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
@Api
public record Comparison(
    int formatVersion,
    DataLabel data,
    Side baseline,
    Side candidate,
    int k,
    int tasks,
    double difference,
    @Nullable Double standardError,
    List<Double> interval,
    long seed,
    PairedTest.Method test,
    @JsonProperty("p_value") double pValue,
    int candidates,
    Decision verdict,
    double flipRate,
    List<Flip> gained,
    List<Flip> lost,
    List<String> onlyInBaseline,
    List<String> onlyInCandidate,
    @Nullable Effort effort,
    List<String> forcedPast,
    @Nullable Styles styles) {

  /** A comparison of two agents. */
  public Comparison(
      int formatVersion,
      DataLabel data,
      Side baseline,
      Side candidate,
      int k,
      int tasks,
      double difference,
      @Nullable Double standardError,
      List<Double> interval,
      long seed,
      PairedTest.Method test,
      double pValue,
      int candidates,
      Decision verdict,
      double flipRate,
      List<Flip> gained,
      List<Flip> lost,
      List<String> onlyInBaseline,
      List<String> onlyInCandidate,
      @Nullable Effort effort,
      List<String> forcedPast) {
    this(
        formatVersion,
        data,
        baseline,
        candidate,
        k,
        tasks,
        difference,
        standardError,
        interval,
        seed,
        test,
        pValue,
        candidates,
        verdict,
        flipRate,
        gained,
        lost,
        onlyInBaseline,
        onlyInCandidate,
        effort,
        forcedPast,
        null);
  }

  /**
   * The customer's style in each run.
   *
   * @param drop the score with the cooperative customer less that with the other; if neither is
   *     cooperative, A's less B's
   */
  public record Styles(UserStyle baseline, UserStyle candidate, double drop) {}

  /** A p-value below this decides. */
  public static final double SIGNIFICANCE = 0.05;

  static final int FORMAT_VERSION = 1;

  /** How the candidate stands to the baseline. No test can show that two runs are equal. */
  public enum Decision {
    BETTER,
    WORSE,
    UNDECIDED
  }

  /**
   * One of the two runs. Its score, interval and flip rate are over the shared tasks; the rest is
   * over the whole run.
   *
   * @param completionRate the share of scored conversations that one side brought to an end
   * @param cost the agent's, in US dollars a conversation; null unless every call has a price
   */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  public record Side(
      String run,
      String agent,
      int trials,
      int scored,
      int errored,
      int unfinished,
      double score,
      List<Double> interval,
      @Nullable Double flipRate,
      double completionRate,
      @Nullable BigDecimal cost) {}

  /** A task on which the runs differ. */
  public record Flip(String taskId, Trials baseline, Trials candidate) {}

  /**
   * How to compare.
   *
   * @param gap the difference to reckon the effort for; null for the one that was seen
   * @param force whether to go on when more than the agent differs
   */
  public record Options(int k, @Nullable Double gap, boolean force) {
    public static final Options DEFAULT = new Options(1, null, false);
  }

  /**
   * Reads each run's episodes once.
   *
   * @throws dev.parley.value.BadInputException if more than the agent differs, or the runs share no
   *     task
   */
  public static Comparison of(StoredRun baseline, StoredRun candidate, Options options) {
    return of(baseline, List.of(candidate), options).get(0);
  }

  /** Several candidates against one baseline, each of which must then clear a higher bar. */
  public static List<Comparison> of(
      StoredRun baseline, List<StoredRun> candidates, Options options) {
    TaskOutcomes first = new TaskOutcomes(baseline);
    List<PairedRuns> pairings =
        candidates.stream()
            .map(candidate -> new PairedRuns(first, new TaskOutcomes(candidate), options))
            .toList();
    double[] pValues = PairedTest.holm(pairings.stream().mapToDouble(PairedRuns::pValue).toArray());
    return IntStream.range(0, pValues.length)
        .mapToObj(i -> pairings.get(i).comparison(pValues[i], pValues.length))
        .toList();
  }
}
