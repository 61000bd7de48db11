package dev.parley.engine.report;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.model.Usage;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Spend;
import dev.parley.engine.store.StoredRun;
import dev.parley.score.Verdict;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Writes a run as a spreadsheet, a row for each conversation, one at a time. */
public final class CsvExport {
  /** {@code failure} is the main label of a conversation that did not pass. */
  private record Line(Manifest run, Episode episode, @Nullable Finding failure) {}

  private record Column(String name, Function<Line, @Nullable Object> cell) {}

  private static final List<Column> COLUMNS =
      List.of(
          ofEpisode("task_id", Episode::taskId),
          ofEpisode("trial", Episode::trial),
          ofEpisode("family", Episode::family),
          ofEpisode("category", Episode::category),
          ofVerdict("reward", verdict -> verdict.passed() ? 1 : 0),
          ofVerdict("end_state", verdict -> verdict.endState() ? 1 : 0),
          ofEpisode("ending", episode -> Json.tree(episode.ending()).asText()),
          new Column(
              "label",
              line -> line.failure() == null ? null : Json.tree(line.failure().label()).asText()),
          ofEpisode("started_utc", episode -> CsvWriter.TIME.format(episode.started())),
          ofEpisode("seconds", episode -> BigDecimal.valueOf(episode.millis(), 3)),
          ofEpisode("messages", episode -> episode.counts().messages()),
          ofEpisode("tool_calls", episode -> episode.counts().toolCalls()),
          ofEpisode("tool_errors", episode -> episode.counts().toolErrors()),
          ofEpisode("agent_prompt_tokens", episode -> tokens(episode.agent(), Usage::prompt)),
          ofEpisode("agent_output_tokens", episode -> tokens(episode.agent(), Usage::output)),
          ofEpisode("agent_cost_usd", episode -> cost(episode.agent())),
          ofEpisode("customer_prompt_tokens", episode -> tokens(episode.customer(), Usage::prompt)),
          ofEpisode("customer_output_tokens", episode -> tokens(episode.customer(), Usage::output)),
          ofEpisode("customer_cost_usd", episode -> cost(episode.customer())),
          new Column("domain", line -> line.run().data().domain()),
          new Column("agent", line -> Formats.role(line.run().agent())),
          new Column("customer", line -> Formats.role(line.run().customer())),
          ofEpisode("seed", Episode::seed),
          ofEpisode("reasons", episode -> String.join(" ", episode.reasons())));

  private CsvExport() {}

  /** Returns how many conversations were wanted. */
  public static int write(StoredRun run, Predicate<Episode> wanted, OutputStream out)
      throws IOException {
    Labeller labeller = Labeller.of(run);
    CsvWriter csv = CsvWriter.forSpreadsheet(out);
    csv.row(COLUMNS.stream().map(Column::name));
    AtomicInteger written = new AtomicInteger();
    run.forEachTranscript(
        (episode, messages) -> {
          if (wanted.test(episode)) {
            Finding failure =
                episode.isPassed() ? null : labeller.label(episode, messages).headline();
            Line line = new Line(run.manifest(), episode, failure);
            csv.row(COLUMNS.stream().map(column -> column.cell().apply(line)));
            written.incrementAndGet();
          }
        });
    csv.flush();
    return written.get();
  }

  private static Column ofEpisode(String name, Function<Episode, @Nullable Object> cell) {
    return new Column(name, line -> cell.apply(line.episode()));
  }

  /** Empty for an unscored conversation, which a spreadsheet's average then passes over. */
  private static Column ofVerdict(String name, Function<Verdict, Integer> cell) {
    return ofEpisode(
        name, episode -> episode.isScored() ? cell.apply(requireNonNull(episode.verdict())) : null);
  }

  private static @Nullable Long tokens(@Nullable Spend spend, ToLongFunction<Usage> kind) {
    return spend == null || spend.tokens() == null ? null : kind.applyAsLong(spend.tokens());
  }

  private static @Nullable BigDecimal cost(@Nullable Spend spend) {
    return spend == null
        ? null
        : spend
            .knownCost()
            .map(cost -> cost.setScale(9, RoundingMode.HALF_EVEN).stripTrailingZeros())
            .orElse(null);
  }
}
