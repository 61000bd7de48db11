package dev.parley.engine.judge;

import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.TextTable;
import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.Trials;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The gate's result for a terminal, or for a pull request. */
public final class GateText {
  private static final int TASKS_NAMED = 30;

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
    for (String changed : changedTasks(result)) {
      screen.gap();
      screen.wrapped("", changed);
    }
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
            .collect(Collectors.joining())
        + changedTasks(result).stream()
            .map(changed -> "\n" + Formats.markdown(changed) + "\n")
            .collect(Collectors.joining());
  }

  /** A sentence for the tasks that got worse, and one for those that got better. */
  private static List<String> changedTasks(GateResult result) {
    Comparison rewards = result.comparison();
    return rewards == null
        ? List.of()
        : Stream.concat(named("Worse", rewards.lost()), named("Better", rewards.gained())).toList();
  }

  private static Stream<String> named(String direction, List<Comparison.Flip> tasks) {
    List<String> names = tasks.stream().map(GateText::withPasses).toList();
    return tasks.isEmpty()
        ? Stream.empty()
        : Stream.of(
            "%s on %s: %s."
                .formatted(
                    direction,
                    Formats.count(tasks.size(), "task"),
                    Formats.firstOf(names, TASKS_NAMED)));
  }

  private static String withPasses(Comparison.Flip task) {
    Trials before = task.baseline();
    Trials now = task.candidate();
    return before.scored() == 1 && now.scored() == 1
        ? task.taskId()
        : "%s (%s/%s to %s/%s)"
            .formatted(task.taskId(), before.passed(), before.scored(), now.passed(), now.scored());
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
