package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.count;
import static dev.parley.engine.report.Formats.dollars;
import static dev.parley.engine.report.Formats.number;
import static dev.parley.engine.report.Formats.percent;

import dev.parley.engine.label.Label;
import dev.parley.engine.model.Usage;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.Plot;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.UsageText;
import dev.parley.engine.stats.Floor;
import dev.parley.engine.stats.ModelUse;
import dev.parley.engine.stats.ReaderScore;
import dev.parley.engine.stats.Score;
import dev.parley.engine.stats.TrapScore;
import dev.parley.engine.store.Manifest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run's figures and charts.
 *
 * @param suspected how many of the failures have a cause that rests on a heuristic
 */
record RunOverview(
    RunSummary.Shown run,
    boolean live,
    List<String> warnings,
    List<Tile> tiles,
    @Nullable Group all,
    List<Group> categories,
    List<Group> traps,
    List<Group> families,
    List<Cause> causes,
    long suspected,
    @Nullable Plot passHats,
    @Nullable Plot costs,
    List<NamedValue> setup,
    List<NamedValue> usage) {

  record Tile(String name, String value, String note) {}

  record Group(String name, @Nullable String href, String size, RateView rate) {}

  /**
   * One headline label of the failed conversations.
   *
   * @param length of its bar, as a percentage of the longest
   */
  record Cause(
      String name,
      String meaning,
      @Nullable String href,
      String count,
      String share,
      double length) {}

  /** Gives the address of a filtered list, or null where there is none to go to. */
  interface Lists {
    @Nullable String where(String parameter, String value);
  }

  /** {@code peers} are other runs on the same tasks. */
  static RunOverview of(RunSummary run, EpisodeIndex index, List<RunSummary> peers, Lists lists) {
    boolean live = index.isChanging() || run.state() != RunSummary.State.FINISHED;
    List<IndexedEpisode> entries = index.entries();
    Score score = run.score();
    RateView reward = run.reward();
    return new RunOverview(
        run.shown(),
        live,
        Stream.concat(
                score.warnings().stream(),
                Stream.concat(incomplete(score).stream(), stillLabelling(entries).stream()))
            .toList(),
        index.isLogged() ? loggedTiles(entries) : tiles(run),
        reward == null ? null : new Group("All tasks", null, count(score.tasks(), "task"), reward),
        groups(score.categories(), "category", lists).toList(),
        score.traps().stream().flatMap(RunOverview::trapAndTwins).toList(),
        groups(score.families(), "family", lists)
            .sorted(Comparator.comparingDouble(family -> family.rate().at()))
            .toList(),
        causes(entries, lists),
        entries.stream()
            .filter(entry -> entry.result.isFaulty())
            .flatMap(entry -> Stream.ofNullable(entry.tags))
            .filter(IndexedEpisode.Tags::suspected)
            .count(),
        Plots.passHats(score.passHatK()),
        Plots.costs(run, peers),
        index.isLogged()
            ? List.of(
                new NamedValue("Agent", run.manifest().agent().name()),
                new NamedValue("Imported", run.shown().started() + " UTC"))
            : setup(run),
        score.usage().stream().flatMap(RunOverview::usage).toList());
  }

  static Optional<String> stillLabelling(List<IndexedEpisode> entries) {
    long labelled = entries.stream().filter(entry -> entry.tags != null).count();
    return labelled == entries.size()
        ? Optional.empty()
        : Optional.of(
            "Causes and labels cover %s of %s conversations so far."
                .formatted(number(labelled), number(entries.size())));
  }

  private static Optional<String> incomplete(Score score) {
    return score.errored() + score.unfinished() == 0
        ? Optional.empty()
        : Optional.of(
            "No score yet for %s. As those fail or pass, the reward ends between %s and %s."
                .formatted(
                    count(score.planned() - score.scored(), "conversation"),
                    percent(score.bounds().get(0)),
                    percent(score.bounds().get(1))));
  }

  private static List<Tile> loggedTiles(List<IndexedEpisode> entries) {
    long flagged = entries.stream().filter(entry -> entry.result.isFaulty()).count();
    return List.of(
        new Tile("Chats", number(entries.size()), "logged, so they have no rewards"),
        new Tile("Flagged", number(flagged), "a finding may be wrong, so read them"));
  }

  private static List<Tile> tiles(RunSummary run) {
    Score score = run.score();
    List<Tile> tiles = new ArrayList<>();
    RateView reward = run.reward();
    if (reward != null) {
      tiles.add(new Tile("Reward", reward.text(), reward.range() + " (95%)"));
    }
    Floor floor = score.floor();
    if (floor != null) {
      Double rest = floor.remainingReward();
      String note = rest == null ? "every task passes idle" : percent(rest) + " on the other tasks";
      tiles.add(new Tile("Do-nothing floor", percent(floor.share()), note));
    }
    if (score.endState() != null) {
      tiles.add(new Tile("End state", percent(score.endState()), "left the data as required"));
    }
    if (score.procedureGap() != null) {
      tiles.add(new Tile("Procedure gap", percent(score.procedureGap()), "right data, wrong way"));
    }
    ReaderScore reader = score.reader();
    if (reader != null) {
      tiles.add(
          new Tile(
              "Reader failed",
              number(reader.failed()) + " of " + number(reader.read()),
              "on trial, " + reader.model() + " " + reader.trial().describe()));
    }
    if (score.unclear() > 0) {
      tiles.add(new Tile("Unclear", number(score.unclear()), "got the benefit of the doubt"));
    }
    int last = score.passHatK().size();
    Double reliable = score.passHatK().get(last);
    if (last > 1 && reliable != null) {
      tiles.add(new Tile("pass^" + last, percent(reliable), "all " + last + " trials pass"));
    }
    run.cost()
        .ifPresent(cost -> tiles.add(new Tile("Cost", dollars(cost), "agent, per conversation")));
    tiles.add(
        new Tile(
            "Conversations",
            number((long) score.scored() + score.errored()),
            "%s passed, %s failed%s"
                .formatted(
                    number(score.passed()),
                    number((long) score.scored() - score.passed()),
                    score.errored() == 0 ? "" : ", " + number(score.errored()) + " errored")));
    return tiles;
  }

  private static Stream<Group> groups(List<Score.Category> groups, String kind, Lists lists) {
    return groups.stream()
        .map(
            one ->
                new Group(
                    one.name(),
                    lists.where(kind, one.name()),
                    count(one.tasks(), "task"),
                    RateView.of(one.reward(), one.interval())));
  }

  private static Stream<Group> trapAndTwins(TrapScore score) {
    String name = score.trap().words();
    return Stream.concat(group(name, score.trapped()), group(name + ", twins", score.twins()));
  }

  private static Stream<Group> group(String name, TrapScore.@Nullable Rate rate) {
    return Stream.ofNullable(rate)
        .map(
            one ->
                new Group(
                    name,
                    null,
                    count(one.tasks(), "task"),
                    RateView.of(one.reward(), one.interval())));
  }

  private static List<Cause> causes(List<IndexedEpisode> entries, Lists lists) {
    Map<Label, Integer> counts = new EnumMap<>(Label.class);
    for (IndexedEpisode entry : entries) {
      IndexedEpisode.Tags tags = entry.tags;
      if (entry.result.isFaulty() && tags != null && tags.headline() != null) {
        counts.merge(tags.headline(), 1, Integer::sum);
      }
    }
    IntSummaryStatistics all = counts.values().stream().mapToInt(n -> n).summaryStatistics();
    return counts.entrySet().stream()
        .sorted(Map.Entry.<Label, Integer>comparingByValue().reversed())
        .map(
            cause ->
                new Cause(
                    DisplayText.of(cause.getKey().id()),
                    cause.getKey().meaning(),
                    lists.where("cause", cause.getKey().id()),
                    number(cause.getValue()),
                    percent((double) cause.getValue() / all.getSum()),
                    100.0 * cause.getValue() / all.getMax()))
        .toList();
  }

  /** Leaves out the servers' addresses, because reports get shared. */
  private static List<NamedValue> setup(RunSummary run) {
    Manifest manifest = run.manifest();
    Score score = run.score();
    return List.of(
        new NamedValue("Agent", Formats.role(manifest.agent())),
        new NamedValue("Customer", Formats.role(manifest.customer())),
        new NamedValue("Data", manifest.data().describe()),
        new NamedValue("Split", score.split()),
        new NamedValue(
            "Tasks",
            number(score.tasks()) + ", with " + count(score.trials(), "trial") + " of each"),
        new NamedValue(
            "Limits",
            count(manifest.rules().maxSteps(), "step")
                + ", "
                + count(manifest.rules().maxErrors(), "tool error")),
        new NamedValue("Endings", TerminalText.counts(score.endings())),
        new NamedValue("Seed", Long.toString(manifest.seed())),
        new NamedValue("Started", run.shown().started() + " UTC"));
  }

  /** The median and p99 latency; empty for a results file that recorded none. */
  private static String waits(ModelUse.Latency millis) {
    return millis.max() == 0
        ? ""
        : "; median %s, p99 %s"
            .formatted(Formats.millis(millis.p50()), Formats.millis(millis.p99()));
  }

  private static Stream<NamedValue> usage(ModelUse use) {
    String who = DisplayText.of(use.role());
    Usage tokens = use.tokens();
    return Stream.of(
        new NamedValue(
            who + " calls",
            number(use.calls())
                + (use.retries() == 0 ? "" : ", and " + number(use.retries()) + " retried")
                + waits(use.latencyMillis())),
        new NamedValue(
            who + " tokens",
            tokens == null
                ? "unknown"
                : number(tokens.prompt()) + " in, " + number(tokens.output()) + " out"),
        new NamedValue(who + " cost", UsageText.cost(use)));
  }
}
