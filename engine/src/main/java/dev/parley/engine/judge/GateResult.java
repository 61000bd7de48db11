package dev.parley.engine.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.parley.engine.stats.Comparison;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Whether to release a candidate, as {@code gate --json} writes it.
 *
 * @param rule the number of the first rule that applied
 * @param reasons what decided, with its numbers; a sentence each
 * @param judgeOnly whether a judge decided it, with no verified outcome
 * @param comparison null unless rewards were compared
 * @param scores null unless a judge's scores were
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record GateResult(
    int formatVersion,
    Decision decision,
    int rule,
    String ruleName,
    List<String> reasons,
    boolean judgeOnly,
    Side baseline,
    Side candidate,
    @Nullable Comparison comparison,
    @Nullable Scores scores) {
  static final int FORMAT_VERSION = 1;

  /** Only the first lets a release through. */
  public enum Decision {
    PROMOTE,
    BLOCK,
    UNDECIDED,
    NEEDS_VERIFICATION,
    ERROR;

    @JsonValue
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** One of the two runs. */
  public record Side(String run, String agent, int conversations, double completion) {}

  /**
   * The judge's mean scores on the shared tasks.
   *
   * @param interval the paired bootstrap's 95% interval of the difference
   */
  public record Scores(
      String judge,
      int tasks,
      double baseline,
      double candidate,
      double difference,
      List<Double> interval,
      double trustedGap) {}
}
