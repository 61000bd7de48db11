package dev.parley.engine.stats;

import dev.parley.engine.stats.BreakdownScore.Agreement;
import dev.parley.engine.store.Episode;
import dev.parley.score.Breakdown;
import dev.parley.score.PassCounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Adds up verdicts' breakdowns into a {@link BreakdownScore}. */
final class BreakdownTally {
  /** The conversations of one row, or of the whole run. */
  private static final class Pool {
    private final Map<String, Trials> tasks = new TreeMap<>();
    private final Map<String, RuleCount> rules = new LinkedHashMap<>();
    private int conversations;
    private long goalsMet;
    private long goals;

    void add(Episode episode, Breakdown breakdown) {
      conversations++;
      tasks.merge(episode.taskId(), Trials.one(episode.isPassed()), Trials::plus);
      for (Breakdown.Tally part : breakdown.goals()) {
        goalsMet += part.met();
        goals += part.total();
      }
      for (Breakdown.PassRule rule : breakdown.rules()) {
        RuleCount count = rules.computeIfAbsent(rule.name(), name -> new RuleCount());
        count.passed += rule.passed() ? 1 : 0;
        count.onlyByRule += rule.passed() && !episode.isPassed() ? 1 : 0;
        count.onlyByReward += !rule.passed() && episode.isPassed() ? 1 : 0;
      }
    }

    List<Agreement> agreements() {
      List<Agreement> all = new ArrayList<>();
      rules.forEach(
          (name, count) ->
              all.add(
                  new Agreement(
                      name,
                      (double) count.passed / conversations,
                      count.onlyByRule,
                      count.onlyByReward)));
      return all;
    }

    BreakdownScore.Group row(String value) {
      Estimate reward = Estimate.reward(tasks.values());
      return new BreakdownScore.Group(
          value,
          tasks.size(),
          reward.mean(),
          reward.interval(),
          goals == 0 ? 0 : (double) goalsMet / goals,
          agreements());
    }
  }

  private static final class RuleCount {
    int passed;
    int onlyByRule;
    int onlyByReward;
  }

  private static final Comparator<Breakdown.Group> RANKED =
      Comparator.comparingInt(Breakdown.Group::rank).thenComparing(Breakdown.Group::value);

  private final Pool whole = new Pool();
  private final Map<String, Map<Breakdown.Group, Pool>> groupings = new LinkedHashMap<>();
  private final Map<String, BreakdownScore.Part> parts = new TreeMap<>();
  private final Map<String, Double> figureSums = new LinkedHashMap<>();

  /** By rule and task. */
  private final Map<String, Map<String, Set<Integer>>> passedTrials = new HashMap<>();

  void add(Episode episode, Breakdown breakdown) {
    whole.add(episode, breakdown);
    for (Breakdown.Group group : breakdown.groups()) {
      groupings
          .computeIfAbsent(group.by(), by -> new TreeMap<>(RANKED))
          .computeIfAbsent(group, row -> new Pool())
          .add(episode, breakdown);
    }
    for (Breakdown.Tally part : breakdown.goals()) {
      parts.merge(
          part.part(),
          new BreakdownScore.Part(part.part(), part.met(), part.total()),
          (a, b) -> new BreakdownScore.Part(a.name(), a.met() + b.met(), a.total() + b.total()));
    }
    breakdown
        .figures()
        .forEach(figure -> figureSums.merge(figure.name(), figure.value(), Double::sum));
    for (Breakdown.PassRule rule : breakdown.rules()) {
      Set<Integer> passed =
          passedTrials
              .computeIfAbsent(rule.name(), name -> new HashMap<>())
              .computeIfAbsent(episode.taskId(), id -> new HashSet<>());
      if (rule.passed()) {
        passed.add(episode.trial());
      }
    }
  }

  /** Null if no verdict had a breakdown. */
  @Nullable BreakdownScore score(int trials) {
    if (whole.conversations == 0) {
      return null;
    }
    List<BreakdownScore.Grouping> tables = new ArrayList<>();
    groupings.forEach(
        (by, rows) ->
            tables.add(
                new BreakdownScore.Grouping(
                    by,
                    rows.entrySet().stream()
                        .map(row -> row.getValue().row(row.getKey().value()))
                        .toList())));
    Map<String, Double> figures = new LinkedHashMap<>(figureSums);
    figures.replaceAll((name, sum) -> sum / whole.conversations);
    return new BreakdownScore(
        tables,
        List.copyOf(parts.values()),
        figures,
        whole.agreements().stream()
            .map(
                rule ->
                    new BreakdownScore.OtherRule(
                        rule,
                        PassCounts.of(
                            passedTrials.getOrDefault(rule.name(), Map.of()).values(), trials)))
            .toList());
  }
}
