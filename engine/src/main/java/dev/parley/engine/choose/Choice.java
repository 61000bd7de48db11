package dev.parley.engine.choose;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.store.DataLabel;
import dev.parley.io.StoredFormat;
import dev.parley.io.WholeFiles;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code choose}, as {@code choice.json} and {@code --json} hold it. The file is
 * replaced after each batch of tasks, and each candidate's run is a folder beside it. Rates and
 * gaps are fractions, and money is US dollars.
 *
 * @param seed of the order of the tasks
 * @param tasks how many there were to play
 * @param margin the gap that does not matter
 * @param winner null unless every other candidate is beaten
 * @param leader the candidate with the highest score that is not beaten
 * @param cheapest of the candidates that are shown to be as good as the best; null if none is, if
 *     their costs are unknown, or if no task was passed
 * @param conversations that have ended, in all the runs
 * @param plannedConversations what playing every task with every candidate would take
 * @param cost of every model; null unless each call has a price
 * @param savedCost what the conversations that were not played would have cost at the same rates
 * @param candidates the leader first, and then by how long they lasted and by score
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record Choice(
    int formatVersion,
    DataLabel data,
    String split,
    long seed,
    int tasks,
    int trials,
    double margin,
    Outcome outcome,
    @Nullable String winner,
    String leader,
    @Nullable String cheapest,
    int conversations,
    long plannedConversations,
    @Nullable BigDecimal cost,
    @Nullable BigDecimal savedCost,
    List<Candidate> candidates,
    List<Look> looks) {
  public static final String FILE = "choice.json";
  static final int FORMAT_VERSION = 1;
  private static final StoredFormat<Choice> FORMAT = StoredFormat.of(Choice.class, FORMAT_VERSION);

  /** Why the play ended. */
  public enum Outcome {
    WINNER,
    /** The candidates that are left are within the margin of one another. */
    WITHIN_MARGIN,
    /** Every task was played, and the candidates that are left could not be told apart. */
    OUT_OF_TASKS,
    BUDGET,
    /** It is still running, or was stopped and can be resumed. */
    UNFINISHED;

    /** Whether resuming would add nothing. */
    public boolean isFinal() {
      return this != BUDGET && this != UNFINISHED;
    }
  }

  /** How a candidate stands. */
  public enum Verdict {
    WINNER,
    /** Not beaten, and shown to trail no other by as much as the margin. */
    WITHIN_MARGIN,
    UNDECIDED,
    BEATEN
  }

  /**
   * One row of the table. Its intervals hold however early the play stopped.
   *
   * @param name as the user gave it
   * @param run the name of its run's folder
   * @param builtIn whether its score is no model's
   * @param tasks that count toward its score
   * @param errored conversations that ended unscored
   * @param score null while nothing is scored, as is {@code interval}
   * @param gap its score less the leader's, on the tasks that both played; null for the leader
   * @param costPerConversation the agent's; null if it is unknown
   * @param latencyMillis the median time of one of the agent's replies; null for a built-in agent
   */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  public record Candidate(
      String name,
      String run,
      boolean builtIn,
      Verdict verdict,
      @Nullable String beatenBy,
      int tasks,
      int conversations,
      int errored,
      @Nullable Double score,
      @Nullable List<Double> interval,
      @Nullable Double gap,
      @Nullable List<Double> gapInterval,
      @Nullable BigDecimal costPerConversation,
      @Nullable Long latencyMillis) {}

  /** The scores after so many tasks, by name, of the candidates that played them all. */
  public record Look(int tasks, Map<String, Double> scores) {}

  public static boolean isAt(Path folder) {
    return Files.isRegularFile(folder.resolve(FILE));
  }

  public static Choice read(Path folder) {
    return FORMAT.read(folder.resolve(FILE));
  }

  void write(Path folder) {
    WholeFiles.replace(folder.resolve(FILE), Json.pretty(this));
  }
}
