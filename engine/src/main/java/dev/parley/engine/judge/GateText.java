package dev.parley.engine.judge;

import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.TextTable;
import dev.parley.engine.stats.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The gate's result for a terminal, or for a pull request. */
public final class GateText {
  private GateText() {}

  public static String plain(GateResult result) {
    TerminalText screen = new TerminalText();
    screen.line(headline(result));
    result.reasons().forEach(reason -> screen.wrapped("", reason));
    TextTable table = new TextTable("", "Baseline", "Candidate");
    rows(result)
        .forEach(
            row ->
                table.add(
                    row.get(0),
                    "  " + Formats.shortened(row.get(1), 40),
                    "  " + Formats.shortened(row.get(2), 40)));
    screen.table(table);
    return screen.text();
  }

  public static String markdown(GateResult result) {
    return "### "
        + headline(result)
        + "\n\n"
        + result.reasons().stream()
            .map(reason -> Formats.markdown(reason) + "\n\n")
            .collect(Collectors.joining())
        + "| | Baseline | Candidate |\n|---|--:|--:|\n"
        + rows(result).stream()
            .map(
                row ->
                    row.stream()
                        .map(Formats::markdown)
                        .collect(Collectors.joining(" | ", "| ", " |\n")))
            .collect(Collectors.joining());
  }

  private static String headline(GateResult result) {
    return "%s%s, by rule %s: %s"
        .formatted(
            result.decision().id().toUpperCase(Locale.ROOT),
            result.judgeOnly() ? " (judge only)" : "",
            result.rule(),
            result.ruleName());
  }

  private static List<List<String>> rows(GateResult result) {
    GateResult.Side a = result.baseline();
    GateResult.Side b = result.candidate();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Run", a.run(), b.run()));
    rows.add(List.of("Agent", a.agent(), b.agent()));
    rows.add(
        List.of(
            "Conversations", Formats.number(a.conversations()), Formats.number(b.conversations())));
    rows.add(
        List.of("Completed", Formats.percent(a.completion()), Formats.percent(b.completion())));
    Comparison rewards = result.comparison();
    if (rewards != null) {
      rows.add(
          List.of(
              "Reward",
              Formats.percent(rewards.baseline().score()),
              Formats.percent(rewards.candidate().score())));
    }
    GateResult.Scores scores = result.scores();
    if (scores != null) {
      rows.add(
          List.of(
              "Judge's score",
              AuditText.decimal(scores.baseline()),
              AuditText.decimal(scores.candidate())));
    }
    return rows;
  }
}
