package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.StoredRun;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one run, as {@code score --json} writes them. Rates are fractions in which every
 * task weighs the same, and are null while nothing is scored.
 *
 * @param selfCheck whether a built-in agent played, so that this is no model's score
 * @param errored conversations that ended unscored, through no fault of the agent
 * @param unfinished conversations that have not ended
 * @param interval the 95% interval of {@code reward}
 * @param bounds the reward if every unscored conversation were to fail, and if all were to pass
 * @param procedureGap the share that reached the right end state and still failed
 * @param referenceRule the share that passes by the rule of the benchmark that the domain follows
 * @param leaks conversations in which the agent said an internal name
 * @param endings how many conversations ended in each way
 * @param errorsByOwner whose failure the errored conversations were
 * @param failures a few of the failed conversations
 * @param errors a few of the errored ones
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Score(
    int formatVersion,
    DataLabel data,
    String split,
    String agent,
    String customer,
    boolean selfCheck,
    int tasks,
    int trials,
    int planned,
    int scored,
    int passed,
    int errored,
    int unfinished,
    @Nullable Double reward,
    @Nullable Double standardError,
    @Nullable List<Double> interval,
    List<Double> bounds,
    Map<Integer, Double> passHatK,
    @Nullable Double endState,
    @Nullable Double procedureGap,
    @Nullable Double referenceRule,
    int leaks,
    List<Category> categories,
    Map<String, Integer> endings,
    Map<String, Integer> errorsByOwner,
    List<ModelUse> usage,
    List<Example> failures,
    List<Example> errors) {
  static final int FORMAT_VERSION = 1;

  /** The tasks of one category that have been scored. */
  public record Category(
      String name, int tasks, int scored, double reward, List<Double> interval, double endState) {}

  /** One conversation, and why it failed or went unscored. */
  public record Example(String taskId, int trial, List<String> reasons) {}

  /** Reads the run's episodes once. Memory follows the number of tasks. */
  public static Score of(StoredRun run) {
    Tally tally = new Tally(run.manifest());
    run.forEach(tally::add);
    return tally.score();
  }
}
