package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.number;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.label.Label;
import dev.parley.engine.report.Html;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.StoredRun;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a run as one HTML file that needs no server and fetches nothing. */
public final class HtmlReport {
  /** How many conversations are in memory at once. */
  private static final int BATCH = 250;

  private record Cover(
      String policy,
      String style,
      String script,
      RunOverview overview,
      String selection,
      List<EpisodeRow> rows) {}

  private record Sheet(
      String id,
      String row,
      ConversationView conversation,
      @Nullable String previous,
      @Nullable String next) {}

  private HtmlReport() {}

  /** The figures cover the whole run. At most {@code limit} conversations follow in full. */
  public static void write(StoredRun run, int limit, OutputStream out) throws IOException {
    Deque<Runnable> labelling = new ArrayDeque<>();
    EpisodeIndex index = new EpisodeIndex(run, labelling::add);
    index.catchUp();
    Addresses addresses = new Addresses(run.manifest());
    RunSummary summary =
        new RunSummary(addresses.outOfName(run.name()), addresses.manifest(), Score.of(run), false);
    while (!labelling.isEmpty()) {
      labelling.remove().run();
    }
    List<IndexedEpisode> chosen = chosen(index.entries(), limit);
    Map<IndexedEpisode, String> ids = new HashMap<>();
    chosen.forEach(entry -> ids.put(entry, "c" + ids.size()));
    List<EpisodeRow> rows =
        index.load(chosen, one -> EpisodeRow.of(addresses.outOf(one), "#" + ids.get(one.entry())));
    String style = Html.asset("viewer.css");
    String script = Html.asset("viewer.js");
    String policy =
        "default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'"
            .formatted(Html.hashSource(style), Html.hashSource(script));
    RunOverview overview = RunOverview.of(summary, index, List.of(), (parameter, value) -> null);
    String selection = selection(chosen, index.entries());
    Html html = new Html();
    Writer page = new OutputStreamWriter(out, UTF_8);
    page.write(
        html.render("view/report", new Cover(policy, style, script, overview, selection, rows)));
    Role agent = summary.manifest().agent();
    int place = 0;
    while (place < chosen.size()) {
      List<IndexedEpisode> batch = chosen.subList(place, Math.min(chosen.size(), place + BATCH));
      for (ConversationView conversation :
          index.load(
              batch,
              one ->
                  ConversationView.of(addresses.outOf(one), agent, ids.get(one.entry()) + "-"))) {
        String previous = place == 0 ? null : rows.get(place - 1).href();
        String next = place == rows.size() - 1 ? null : rows.get(place + 1).href();
        page.write(
            html.render(
                "view/sheet",
                new Sheet("c" + place, rows.get(place).id(), conversation, previous, next)));
        place++;
      }
    }
    page.write("</main>\n</body>\n</html>\n");
    page.flush();
  }

  /** Failures first. One of each cause is picked in rotation, so that rare causes are included. */
  private static List<IndexedEpisode> chosen(List<IndexedEpisode> entries, int limit) {
    Map<Optional<Label>, Integer> seen = new HashMap<>();
    Map<IndexedEpisode, Integer> turn = new HashMap<>();
    for (IndexedEpisode entry : entries) {
      Optional<Label> cause = Optional.ofNullable(entry.tags).map(IndexedEpisode.Tags::headline);
      turn.put(entry, seen.merge(cause, 1, Integer::sum));
    }
    Comparator<IndexedEpisode> passesLast =
        Comparator.comparing(
            entry -> entry.result == EpisodeStatus.PASSED || entry.result == EpisodeStatus.CLEAR);
    Set<IndexedEpisode> chosen =
        entries.stream()
            .sorted(passesLast.thenComparing(entry -> requireNonNull(turn.get(entry))))
            .limit(limit)
            .collect(Collectors.toSet());
    return entries.stream().filter(chosen::contains).sorted(passesLast).toList();
  }

  private static String selection(List<IndexedEpisode> chosen, List<IndexedEpisode> all) {
    if (all.stream().anyMatch(entry -> entry.result.isLogged())) {
      return "%s of %s, worst first.".formatted(number(chosen.size()), number(all.size()));
    }
    return chosen.size() == all.size()
        ? "All " + number(all.size()) + ", failures first."
        : "%s of %s: failures first, with every cause taken in turn. The figures cover them all."
            .formatted(number(chosen.size()), number(all.size()));
  }
}
