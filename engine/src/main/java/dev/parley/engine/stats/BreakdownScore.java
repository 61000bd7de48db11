package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.parley.score.PassCounts;
import dev.parley.value.Api;
import java.util.List;
import java.util.Map;

/**
 * What the verdicts' breakdowns add up to, in a domain that has them.
 *
 * @param groupings a table for each way of grouping the tasks
 * @param goals sub-goals in each part of the business, pooled over conversations
 * @param figures each averaged over conversations
 */
@Api
public record BreakdownScore(
    List<Grouping> groupings,
    List<Part> goals,
    Map<String, Double> figures,
    List<OtherRule> rules) {

  /** One table, such as by setting. */
  public record Grouping(String by, List<Group> rows) {}

  /** One row of it. {@code goalsMet} is pooled over its conversations. */
  public record Group(
      String value,
      int tasks,
      double reward,
      List<Double> interval,
      double goalsMet,
      List<Agreement> rules) {}

  /** The sub-goals of one part of the business. */
  public record Part(String name, long met, long total) {}

  /**
   * Another rule for passing, set against the reward.
   *
   * @param rate the share of conversations that pass by it
   * @param onlyByRule conversations that pass by it and get no reward
   * @param onlyByReward conversations that get the reward and fail by it
   */
  public record Agreement(String name, double rate, int onlyByRule, int onlyByReward) {}

  /** A rule over the whole run, with T1-Bench's plain counts over all of its trials. */
  public record OtherRule(@JsonUnwrapped Agreement agreement, @JsonUnwrapped PassCounts counts) {}
}
