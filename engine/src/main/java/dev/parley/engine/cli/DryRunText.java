package dev.parley.engine.cli;

import static dev.parley.engine.report.Formats.count;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.choose.Chooser;
import dev.parley.engine.model.Prices;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TextTable;
import dev.parley.engine.run.DryRun;
import dev.parley.engine.run.Plan;
import dev.parley.engine.store.Manifest;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code --dry-run} prints. */
final class DryRunText {
  private static final String METHOD =
      """
      These are the sizes of the shortest right conversations, at four bytes a token. Longer ones
      and reasoning cost more, and prompt caching costs less.
      """;
  private static final String NOTHING_SENT = "This was a dry run: nothing was sent or written.";

  private DryRunText() {}

  /** The summary and the cost come first, and the cost again after the details. */
  static String of(
      Plan plan,
      Prices prices,
      Path folder,
      @Nullable Integer concurrency,
      @Nullable BigDecimal budget) {
    Manifest manifest = plan.manifest();
    ObjectNode settings = (ObjectNode) Json.tree(manifest);
    settings.remove(List.of("format_version", "created", "task_ids"));
    settings.put("tasks", manifest.taskIds().size()).put("planned", manifest.planned());
    settings
        .put("max_concurrency", concurrency)
        .put("budget", budget)
        .put("save_to", folder.toString());

    DryRun dryRun = new DryRun(plan);
    List<DryRun.Forecast> forecasts = dryRun.forecasts(prices);
    String players =
        "Agent: %s. Customer: %s."
            .formatted(Formats.role(manifest.agent()), Formats.role(manifest.customer()));
    return String.join(
        "\n",
        size(manifest) + "\n" + Formats.line(players) + "\n",
        forecasts.isEmpty() ? noModel(manifest) : cost(forecasts),
        "Settings\n\n" + Json.pretty(settings),
        dryRun.firstRequest().map(request -> "First request\n\n" + request + "\n").orElse("")
            + NOTHING_SENT
            + total(forecasts)
                .filter(sum -> !forecasts.isEmpty())
                .map(sum -> " The run would cost about " + Formats.dollars(sum) + ".")
                .orElse("")
            + "\n");
  }

  static String ofCandidates(List<Chooser.Candidate> candidates, Prices prices) {
    TextTable table = new TextTable("Candidate", "Calls", "Cost of every task");
    for (Chooser.Candidate one : candidates) {
      List<DryRun.Forecast> forecasts = new DryRun(one.plan()).forecasts(prices);
      boolean outside =
          one.plan().manifest().agent().model() != null
              && !one.plan().manifest().agent().callsModel();
      table.add(
          one.name(),
          Formats.number(forecasts.stream().mapToLong(DryRun.Forecast::calls).sum()),
          outside ? "unknown" : shown(total(forecasts).orElse(null)));
    }
    return String.join(
        "\n",
        size(candidates.get(0).plan().manifest()) + " for each candidate, at most\n",
        String.join("\n", table.lines()) + "\n",
        METHOD,
        NOTHING_SENT + "\n");
  }

  private static String size(Manifest manifest) {
    return Formats.line(
        "%s: split %s, %s, %s, %s"
            .formatted(
                manifest.data().describe(),
                manifest.split(),
                count(manifest.taskIds().size(), "task"),
                count(manifest.trials(), "trial"),
                count(manifest.planned(), "conversation")));
  }

  private static String noModel(Manifest manifest) {
    return manifest.agent().model() == null
        ? "No model plays, so the run would send nothing and cost nothing.\n"
        : "Parley itself would call no model. What the agent spends is unknown.\n";
  }

  private static Optional<BigDecimal> total(List<DryRun.Forecast> forecasts) {
    List<BigDecimal> known =
        forecasts.stream().flatMap(one -> Stream.ofNullable(one.cost())).toList();
    return known.size() < forecasts.size()
        ? Optional.empty()
        : Optional.of(known.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  private static String shown(@Nullable BigDecimal cost) {
    return cost == null ? "unknown (give --prices)" : Formats.dollars(cost);
  }

  private static String cost(List<DryRun.Forecast> forecasts) {
    TextTable table = new TextTable("Model", "Calls", "Prompt tokens", "Output tokens", "Cost");
    for (DryRun.Forecast one : forecasts) {
      table.add(
          one.model() + " (" + one.party().name().toLowerCase(Locale.ROOT) + ")",
          Formats.number(one.calls()),
          Formats.number(one.tokens().prompt()),
          Formats.number(one.tokens().output()),
          shown(one.cost()));
    }
    return "Rough cost\n\n" + String.join("\n", table.lines()) + "\n\n" + METHOD;
  }
}
