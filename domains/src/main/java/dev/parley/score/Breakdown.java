package dev.parley.score;

import dev.parley.value.Api;
import java.util.List;

/**
 * What a verdict carries beside its reward, in a form that a report can table without knowing the
 * domain. Every verdict of a domain has the same groupings, figures and rules, in the same order.
 *
 * @param groups where the task falls in each way of grouping tasks
 * @param goals the sub-goals met in each part of the business that the task has any in
 * @param figures fractions, each of which is averaged over conversations
 * @param rules other rules for passing, to set against the reward
 */
@Api
public record Breakdown(
    List<Group> groups, List<Tally> goals, List<Share> figures, List<PassRule> rules) {

  /**
   * A task's row in one table, such as the row "3" of the table "services".
   *
   * @param rank orders the table's rows
   */
  public record Group(String by, String value, int rank) {}

  /** How many of one part's sub-goals were met. Sum both counts to pool conversations. */
  public record Tally(String part, int met, int total) {}

  /** A named figure from 0 to 1. */
  public record Share(String name, double value) {}

  /** Whether the conversation passes by a named rule. */
  public record PassRule(String name, boolean passed) {}
}
