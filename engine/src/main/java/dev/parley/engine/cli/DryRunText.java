package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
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
import org.jspecify.annotations.Nullable;

/** What {@code run --dry-run} prints. */
final class DryRunText {
  private DryRunText() {}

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
    StringBuilder text =
        new StringBuilder("Settings\n\n").append(Json.pretty(settings)).append('\n');
    dryRun
        .firstRequest()
        .ifPresentOrElse(
            request ->
                text.append("First request\n\n")
                    .append(request)
                    .append('\n')
                    .append(cost(dryRun.forecasts(prices))),
            () ->
                text.append(
                    manifest.agent().model() == null
                        ? "No model plays, so the run would send nothing and cost nothing.\n"
                        : "Parley itself would call no model. What the agent spends is unknown.\n"));
    return text.append("\nThis was a dry run: nothing was sent or written.\n").toString();
  }

  private static String cost(List<DryRun.Forecast> forecasts) {

    TextTable table = new TextTable("Model", "Calls", "Prompt tokens", "Output tokens", "Cost");
    for (DryRun.Forecast one : forecasts) {
      table.add(
          one.model() + " (" + one.party().name().toLowerCase(Locale.ROOT) + ")",
          Formats.number(one.calls()),
          Formats.number(one.tokens().prompt()),
          Formats.number(one.tokens().output()),
          one.cost() == null ? "unknown (give --prices)" : Formats.dollars(one.cost()));
    }
    return """
        Rough cost

        %s

        These are the sizes of the shortest right conversations, at four bytes a token. Longer ones
        and reasoning cost more, and prompt caching costs less.
        """
        .formatted(String.join("\n", table.lines()));
  }
}
