package dev.parley.engine.report;

import static dev.parley.engine.report.Formats.number;

import dev.parley.engine.model.Usage;
import dev.parley.engine.stats.ModelUse;
import dev.parley.engine.stats.Score;
import java.util.Optional;
import java.util.function.Function;

/** The calls, tokens, cost and latency of each model. */
public final class UsageText {
  private UsageText() {}

  static void add(TerminalText screen, Score score) {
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
          Formats.millis(use.latencyMillis().p50()),
          Formats.millis(use.latencyMillis().p90()),
          Formats.millis(use.latencyMillis().p99()));
    }
    screen.table(table);
    for (ModelUse use : score.usage()) {
      if (!use.servedBy().isEmpty()) {
        screen.line(
            "The " + use.role() + " was served by " + TerminalText.counts(use.servedBy()) + ".");
      }
    }
  }

  public static String cost(ModelUse use) {
    if (use.knownCost() == null) {
      return "unknown";
    }
    return (use.cost() == null ? "over " : "") + Formats.dollars(use.knownCost());
  }
}
