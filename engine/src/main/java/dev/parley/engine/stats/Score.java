package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.Api;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one run that its episodes give, without any transcript. Rates are fractions in
 * which every task weighs the same, and are null while nothing is scored.
 *
 * @param customer its name and, if it is a difficult one, its style
 * @param selfCheck whether a built-in agent played, so that this is no model's score
 * @param planned includes logged chats, which are neither scored, errored nor unfinished
 * @param errored conversations that ended unscored, through no fault of the agent
 * @param unfinished conversations that have not ended
 * @param interval the 95% interval of {@code reward}
 * @param familyInterval the same with the family as the unit of sampling, or a hard task's parts;
 *     null without families
 * @param bounds the reward if every unscored conversation were to fail, and if all were to pass
 * @param passHatIntervals the 95% interval for each k, as is {@code passAtIntervals}
 * @param flipRate the chance that two trials of a task disagree; null with single trials
 * @param flaky the tasks that both passed and failed
 * @param completionRate the share of scored conversations that one side brought to an end
 * @param floor null on generated data
 * @param caveats how many conversations have each kind of reason to doubt their reward
 * @param toolErrors the agent's calls that were answered with an error
 * @param recovery null unless the agent met an injected fault
 * @param procedureGap the share that reached the right end state and still failed
 * @param referenceRule the share that passes by the rule of the benchmark that the domain follows,
 *     if it follows one
 * @param leaks conversations in which the agent said an internal name
 * @param endings how many conversations ended in each way
 * @param errorsByOwner whose failure the errored conversations were
 * @param failures a few of the failed conversations
 * @param errors a few of the errored ones
 * @param guidelines null unless the agent was given some
 * @param served null unless callers of the server chose the episodes
 * @param warnings reasons to doubt that the reward measures the agent, a paragraph each
 * @param reader null unless the run has one
 * @param traps the hard tasks by their kinds of trap; empty for other tasks
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
@Api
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
    @Nullable List<Double> familyInterval,
    List<Double> bounds,
    Map<Integer, Double> passHatK,
    Map<Integer, List<Double>> passHatIntervals,
    Map<Integer, Double> passAtK,
    Map<Integer, List<Double>> passAtIntervals,
    @Nullable Double flipRate,
    List<Flaky> flaky,
    @Nullable Double completionRate,
    @Nullable Floor floor,
    Map<String, Integer> caveats,
    long toolCalls,
    long toolErrors,
    @Nullable Recovery recovery,
    @Nullable Averages perConversation,
    @Nullable Double endState,
    @Nullable Double procedureGap,
    @Nullable Double referenceRule,
    int leaks,
    List<Category> categories,
    List<Category> families,
    @Nullable BreakdownScore breakdown,
    Map<String, Integer> endings,
    Map<String, Integer> errorsByOwner,
    List<ModelUse> usage,
    List<Example> failures,
    List<Example> errors,
    @Nullable Guided guidelines,
    Manifest.@Nullable Served served,
    List<String> warnings,
    @Nullable ReaderScore reader,
    List<TrapScore> traps) {
  static final int FORMAT_VERSION = 1;

  public Score {
    warnings = warnings == null ? List.of() : List.copyOf(warnings); // Older JSON has none.
    traps = traps == null ? List.of() : List.copyOf(traps);
  }

  /** A score with no warnings, reader or traps. */
  public Score(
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
      @Nullable List<Double> familyInterval,
      List<Double> bounds,
      Map<Integer, Double> passHatK,
      Map<Integer, List<Double>> passHatIntervals,
      Map<Integer, Double> passAtK,
      Map<Integer, List<Double>> passAtIntervals,
      @Nullable Double flipRate,
      List<Flaky> flaky,
      @Nullable Double completionRate,
      @Nullable Floor floor,
      Map<String, Integer> caveats,
      long toolCalls,
      long toolErrors,
      @Nullable Recovery recovery,
      @Nullable Averages perConversation,
      @Nullable Double endState,
      @Nullable Double procedureGap,
      @Nullable Double referenceRule,
      int leaks,
      List<Category> categories,
      List<Category> families,
      @Nullable BreakdownScore breakdown,
      Map<String, Integer> endings,
      Map<String, Integer> errorsByOwner,
      List<ModelUse> usage,
      List<Example> failures,
      List<Example> errors,
      @Nullable Guided guidelines,
      Manifest.@Nullable Served served) {
    this(
        formatVersion,
        data,
        split,
        agent,
        customer,
        selfCheck,
        tasks,
        trials,
        planned,
        scored,
        passed,
        errored,
        unfinished,
        reward,
        standardError,
        interval,
        familyInterval,
        bounds,
        passHatK,
        passHatIntervals,
        passAtK,
        passAtIntervals,
        flipRate,
        flaky,
        completionRate,
        floor,
        caveats,
        toolCalls,
        toolErrors,
        recovery,
        perConversation,
        endState,
        procedureGap,
        referenceRule,
        leaks,
        categories,
        families,
        breakdown,
        endings,
        errorsByOwner,
        usage,
        failures,
        errors,
        guidelines,
        served,
        List.of(),
        null,
        List.of());
  }

  /** The tasks of one category or family that have been scored. */
  public record Category(
      String name, int tasks, int scored, double reward, List<Double> interval, double endState) {}

  /** A task whose trials disagree. */
  public record Flaky(String taskId, int scored, int passed) {}

  /** One conversation, and why it failed or went unscored. */
  public record Example(String taskId, int trial, List<String> reasons) {}

  /** The conversations in which unclear words got the benefit of the doubt. */
  public int unclear() {
    return caveats.getOrDefault("unclear", 0);
  }

  /** Reads the run's episodes once. Memory follows the number of tasks. */
  public static Score of(StoredRun run) {
    ScoreTally tally = ScoreTally.of(run);
    run.forEach(tally::add);
    return tally.score();
  }
}
