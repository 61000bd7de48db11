package dev.parley.engine.report;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;

import dev.parley.engine.model.Usage;
import dev.parley.engine.stats.ModelUse;
import dev.parley.engine.stats.Score;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A run's figures for a terminal. */
public final class ScoreText {
  private static final int REASONS = 2;
  private static final int REASON_LENGTH = 300;
  private static final int PASS_HATS = 5;

  private final Score score;
  private final List<String> lines = new ArrayList<>();

  private ScoreText(Score score) {
    this.score = score;
  }

  public static String of(Score score) {
    ScoreText text = new ScoreText(score);
    text.heading();
    text.figures();
    text.categories();
    text.usage();
    text.examples("Failed", score.scored() - score.passed(), score.failures());
    text.examples("Errored", score.errored(), score.errors());
    text.selfCheck();
    return text.lines.stream().map(line -> Formats.line(line) + "\n").collect(Collectors.joining());
  }

  private void heading() {
    lines.add(
        "%s: split %s, %s, %s"
            .formatted(
                score.data().describe(),
                score.split(),
                count(score.tasks(), "task"),
                count(score.trials(), "trial")));
    lines.add(
        "Agent: %s%s. Customer: %s."
            .formatted(score.agent(), score.selfCheck() ? " (built in)" : "", score.customer()));
    lines.add("");
  }

  private void figures() {
    if (score.reward() != null && score.interval() != null) {
      figure(
          "Reward",
          score.reward(),
          "95%% interval %s; %s of %s passed"
              .formatted(range(score.interval()), number(score.passed()), number(score.scored())));
    }
    figure("End state", score.endState(), "left the data as the solution does");
    figure("Procedure gap", score.procedureGap(), "passed on end state but failed on procedure");
    figure(
        "Reference rule",
        score.referenceRule(),
        "by the looser rule of the benchmark that this one follows");
    if (score.passHatK().size() > 1) {
      int last = score.passHatK().size();
      row(
          "pass^k",
          score.passHatK().entrySet().stream()
              .filter(entry -> entry.getKey() < PASS_HATS || entry.getKey() == last)
              .map(entry -> "k=" + entry.getKey() + " " + percent(entry.getValue()))
              .collect(Collectors.joining("  ")));
    }
    row(
        "Conversations",
        "%s planned, %s scored, %s errored%s%s"
            .formatted(
                number(score.planned()),
                number(score.scored()),
                number(score.errored()),
                score.errored() == 0 ? "" : " (" + counts(score.errorsByOwner()) + ")",
                score.unfinished() == 0 ? "" : ", " + number(score.unfinished()) + " unfinished"));
    if (score.scored() < score.planned()) {
      row("Bounds", range(score.bounds()) + " (worst and best, as the unscored ones fail or pass)");
    }
    if (score.endings().keySet().stream().anyMatch(ending -> !ending.endsWith("_stop"))) {
      row("Endings", counts(score.endings()));
    }
    if (score.leaks() > 0) {
      row(
          "Note",
          "the agent said internal names in "
              + count(score.leaks(), "conversation")
              + " (not scored)");
    }
  }

  private void figure(String name, @Nullable Double share, String meaning) {
    if (share != null) {
      row(name, "%6s  %s".formatted(percent(share), meaning));
    }
  }

  private void row(String name, String value) {
    lines.add("%-15s %s".formatted(name, value));
  }

  private void categories() {
    if (score.categories().isEmpty()) {
      return;
    }
    TextTable table = new TextTable("Category", "Tasks", "Reward", "95% interval", "End state");
    for (Score.Category one : score.categories()) {
      table.add(
          one.name(),
          number(one.tasks()),
          percent(one.reward()),
          range(one.interval()),
          percent(one.endState()));
    }
    lines.add("");
    lines.addAll(table.lines());
  }

  private void usage() {
    if (score.usage().isEmpty()) {
      return;
    }
    TextTable table =
        new TextTable(
            "Model",
            "Calls",
            "Retries",
            "Prompt",
            "Cached",
            "Output",
            "Reasoning",
            "Cost",
            "p50",
            "p90",
            "p99");
    for (ModelUse use : score.usage()) {
      Function<Function<Usage, Long>, String> tokens =
          kind ->
              Optional.ofNullable(use.tokens()).map(kind).map(Formats::number).orElse("unknown");
      table.add(
          use.role(),
          number(use.calls()),
          number(use.retries()),
          tokens.apply(Usage::prompt),
          tokens.apply(Usage::cached),
          tokens.apply(Usage::output),
          tokens.apply(Usage::reasoning),
          cost(use),
          Formats.time(Duration.ofMillis(use.latencyMillis().p50())),
          Formats.time(Duration.ofMillis(use.latencyMillis().p90())),
          Formats.time(Duration.ofMillis(use.latencyMillis().p99())));
    }
    lines.add("");
    lines.addAll(table.lines());
    for (ModelUse use : score.usage()) {
      if (!use.servedBy().isEmpty()) {
        lines.add("The " + use.role() + " was served by " + counts(use.servedBy()) + ".");
      }
    }
  }

  private static String cost(ModelUse use) {
    if (use.knownCost() == null) {
      return "unknown";
    }
    return (use.cost() == null ? "over " : "") + Formats.dollars(use.knownCost());
  }

  private void examples(String title, int total, List<Score.Example> examples) {
    if (examples.isEmpty()) {
      return;
    }
    lines.add("");
    lines.add(
        title
            + (total > examples.size()
                ? " (" + examples.size() + " of " + number(total) + "):"
                : ":"));
    for (Score.Example example : examples) {
      int hidden = example.reasons().size() - REASONS;
      lines.add(
          "  "
              + example.taskId()
              + (score.trials() > 1 ? ", trial " + example.trial() : "")
              + (hidden > 0 ? " (" + count(hidden, "more reason") + " in --json)" : ""));
      example.reasons().stream()
          .limit(REASONS)
          .forEach(reason -> lines.add("    " + Formats.shortened(reason, REASON_LENGTH)));
    }
  }

  private void selfCheck() {
    if (score.selfCheck()) {
      lines.add("");
      lines.add(
          "This is a self-check with the built-in "
              + score.agent()
              + " agent. It is no model's score.");
      lines.add("To test a model, set its key (such as OPENAI_API_KEY) and run:");
      lines.add(
          "  ./parley run --domain %s --split %s --agent-llm openai/gpt-4.1"
              .formatted(score.data().domain(), score.split()));
    }
  }

  private static String range(List<Double> ends) {
    return percent(ends.get(0)) + " to " + percent(ends.get(1));
  }

  private static String counts(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .map(entry -> entry.getKey() + " " + number(entry.getValue()))
        .collect(Collectors.joining(", "));
  }
}
