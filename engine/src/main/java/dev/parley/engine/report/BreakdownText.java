package dev.parley.engine.report;

import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;
import static dev.parley.engine.report.TerminalText.range;

import dev.parley.engine.stats.BreakdownScore;
import dev.parley.engine.stats.BreakdownScore.Grouping;
import dev.parley.score.PassCounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The tables of a domain whose verdicts have breakdowns. */
final class BreakdownText {
  private static final int WEAK_PARTS = 4;

  private final TerminalText screen;
  private final BreakdownScore breakdown;
  private final List<Grouping> smallestFirst;

  BreakdownText(TerminalText screen, BreakdownScore breakdown) {
    this.screen = screen;
    this.breakdown = breakdown;
    this.smallestFirst =
        breakdown.groupings().stream()
            .sorted(Comparator.comparingInt(grouping -> grouping.rows().size()))
            .toList();
  }

  /** The one table that fits on the first screen. */
  void coarsest() {
    smallestFirst.stream().limit(1).forEach(this::grouping);
    String weakest =
        breakdown.goals().stream()
            .filter(part -> part.met() < part.total())
            .sorted(Comparator.comparingDouble(BreakdownText::share))
            .limit(WEAK_PARTS)
            .map(part -> part.name() + " " + percent(share(part)))
            .collect(Collectors.joining(", "));
    if (!weakest.isEmpty()) {
      screen.clipped("Fewest sub-goals met: " + weakest);
    }
  }

  private static double share(BreakdownScore.Part part) {
    return (double) part.met() / part.total();
  }

  void rest(int trials) {
    smallestFirst.stream().skip(1).forEach(this::grouping);
    TextTable goals = new TextTable("Sub-goals of", "Met", "Of", "Share");
    for (BreakdownScore.Part part : breakdown.goals()) {
      goals.add(part.name(), number(part.met()), number(part.total()), percent(share(part)));
    }
    screen.table(goals);
    TextTable figures = new TextTable("Mean over conversations", "");
    breakdown.figures().forEach((name, mean) -> figures.add(name, percent(mean)));
    screen.table(figures);
    TextTable rules =
        new TextTable("Pass rule", "Mean", "Deviation", "Pass@" + trials, "Pass^" + trials);
    for (BreakdownScore.OtherRule rule : breakdown.rules()) {
      PassCounts counts = rule.counts();
      rules.add(
          rule.agreement().name(),
          percent(counts.mean()),
          percent(counts.deviation()),
          percent(counts.passAtK()),
          percent(counts.passHatK()));
    }
    screen.table(rules);
  }

  private void grouping(Grouping grouping) {
    List<String> headings =
        new ArrayList<>(
            List.of("By " + grouping.by(), "Tasks", "Reward", "95% interval", "Sub-goals"));
    breakdown
        .rules()
        .forEach(
            rule -> headings.addAll(List.of(rule.agreement().name(), "Rule only", "Reward only")));
    TextTable table = new TextTable(headings.toArray(String[]::new));
    for (BreakdownScore.Group row : grouping.rows()) {
      List<String> cells =
          new ArrayList<>(
              List.of(
                  row.value(),
                  number(row.tasks()),
                  percent(row.reward()),
                  range(row.interval()),
                  percent(row.goalsMet())));
      row.rules()
          .forEach(
              rule ->
                  cells.addAll(
                      List.of(
                          percent(rule.rate()),
                          number(rule.onlyByRule()),
                          number(rule.onlyByReward()))));
      table.add(cells.toArray(String[]::new));
    }
    screen.table(table);
  }
}
