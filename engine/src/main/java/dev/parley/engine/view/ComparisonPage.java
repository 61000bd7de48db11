package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.number;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.Comparison.Flip;
import dev.parley.engine.stats.Trials;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Run B set against run A, with the tasks on which they differ.
 *
 * @param runs the names on its menus
 * @param problem why the two cannot be compared
 * @param obstacles what differs besides the agent
 * @param forced the address that compares them in spite of that; null once it has been asked for
 * @param figures null until two runs are chosen that can be compared
 */
record ComparisonPage(
    List<String> runs,
    String a,
    String b,
    String swapped,
    @Nullable String problem,
    List<String> obstacles,
    @Nullable String forced,
    @Nullable ComparisonFigures figures,
    @Nullable Flips flips) {
  private static final List<String> TABS = List.of("all", "worse", "better");

  /** One page of the tasks that flipped. */
  record Flips(
      List<ConversationsPage.Tab> tabs,
      List<Row> rows,
      String position,
      @Nullable String previous,
      @Nullable String next) {}

  /** {@code failure} is a failed trial of the run that did worse. */
  record Row(String id, String href, boolean worse, Trials a, Trials b, EpisodeRow failure) {}

  /**
   * The parameters of the page's URL.
   *
   * @param flipped one of the tabs
   */
  record Wanted(String a, String b, boolean force, String flipped, int page) {
    Wanted {
      flipped = flipped.isEmpty() ? "all" : flipped;
      if (!TABS.contains(flipped)) {
        throw HttpError.badRequest("flipped is all, worse or better, not " + flipped + ".");
      }
    }

    String href(String tab, int number) {
      String href = Links.with(Links.comparison(a, b), "force", force ? "1" : "");
      href = Links.with(href, "flipped", tab.equals("all") ? "" : tab);
      return Links.with(href, "page", number == 1 ? "" : Integer.toString(number));
    }
  }

  /** The two trials that show why a task flipped. */
  private record Pair(Flip flip, boolean worse, IndexedEpisode a, IndexedEpisode b) {
    static Pair of(Flip flip, EpisodeIndex a, EpisodeIndex b) {
      boolean worse = flip.candidate().passHat(1) < flip.baseline().passHat(1);
      return new Pair(flip, worse, trial(a, flip, worse), trial(b, flip, !worse));
    }

    private static IndexedEpisode trial(EpisodeIndex run, Flip flip, boolean passed) {
      EpisodeStatus wanted = passed ? EpisodeStatus.PASSED : EpisodeStatus.FAILED;
      return run.trialsOf(flip.taskId()).stream()
          .min(
              Comparator.comparing((IndexedEpisode entry) -> entry.result != wanted)
                  .thenComparing(entry -> entry.result == EpisodeStatus.PASSED))
          .orElseThrow();
    }

    IndexedEpisode failure() {
      return worse ? b : a;
    }

    String href(Wanted list) {
      return new ConversationPage.Wanted(
              list.a, flip.taskId(), a.trial, EpisodeFilter.NONE, list.b, b.trial, list.flipped)
          .href();
    }
  }

  static ComparisonPage of(RunStorage storage, Comparisons comparisons, Wanted wanted) {
    List<String> runs = storage.runs().stream().map(WatchedRun::name).toList();
    String swapped = new Wanted(wanted.b, wanted.a, wanted.force, "", 1).href("all", 1);
    String problem = null;
    List<String> obstacles = List.of();
    ComparisonFigures figures = null;
    Flips flips = null;
    if (!wanted.a.isEmpty() && !wanted.b.isEmpty()) {
      WatchedRun a = storage.named(wanted.a);
      WatchedRun b = storage.named(wanted.b);
      try {
        Comparisons.Compared compared = comparisons.of(a, b);
        obstacles = compared.figures().forcedPast();
        if (obstacles.isEmpty() || wanted.force) {
          figures = ComparisonFigures.of(compared, a, b, storage.index(a));
          flips = flips(compared.figures(), wanted, storage.index(a), storage.index(b));
        }
      } catch (BadInputException e) {
        problem = e.getMessage();
      }
    }
    String forced =
        wanted.force ? null : new Wanted(wanted.a, wanted.b, true, "", 1).href("all", 1);
    return new ComparisonPage(
        runs, wanted.a, wanted.b, swapped, problem, obstacles, forced, figures, flips);
  }

  /** Where a flipped task stands among the others. */
  static ConversationPage.Trail trail(
      RunStorage storage, Comparisons comparisons, ConversationPage.Wanted shown) {
    WatchedRun a = storage.named(shown.run());
    WatchedRun b = storage.named(shown.beside());
    Comparison figures = comparisons.of(a, b).figures();
    Wanted list =
        new Wanted(a.name(), b.name(), !figures.forcedPast().isEmpty(), shown.flipped(), 1);
    List<Flip> flips = listed(figures, list.flipped);
    int place = flips.stream().map(Flip::taskId).toList().indexOf(shown.task());
    List<Optional<String>> neighbours =
        Stream.of(place - 1, place + 1)
            .map(
                at ->
                    Optional.of(at)
                        .filter(one -> one >= 0 && one < flips.size())
                        .map(one -> Pair.of(flips.get(one), storage.index(a), storage.index(b)))
                        .map(pair -> pair.href(list)))
            .toList();
    String back = list.href(list.flipped, Math.max(0, place) / Paging.ROWS + 1);
    return new ConversationPage.Trail(
        List.of(new Link("Comparison", back + "#f" + place)),
        neighbours.get(0).orElse(null),
        neighbours.get(1).orElse(null));
  }

  private static List<Flip> listed(Comparison figures, String tab) {
    return switch (tab) {
      case "worse" -> figures.lost();
      case "better" -> figures.gained();
      default -> Stream.concat(figures.lost().stream(), figures.gained().stream()).toList();
    };
  }

  private static Flips flips(Comparison figures, Wanted wanted, EpisodeIndex a, EpisodeIndex b) {
    List<Flip> all = listed(figures, wanted.flipped);
    Paging paging = Paging.of(all.size(), wanted.page);
    List<Pair> pairs = paging.cut(all).stream().map(flip -> Pair.of(flip, a, b)).toList();
    Map<IndexedEpisode, EpisodeRow> failures = new HashMap<>();
    for (boolean worse : List.of(true, false)) {
      List<IndexedEpisode> entries =
          pairs.stream().filter(pair -> pair.worse == worse).map(Pair::failure).toList();
      (worse ? b : a)
          .load(entries, one -> Map.entry(one.entry(), EpisodeRow.of(one, "")))
          .forEach(row -> failures.put(row.getKey(), row.getValue()));
    }
    List<Row> rows = new ArrayList<>();
    for (Pair pair : pairs) {
      rows.add(
          new Row(
              "f" + (paging.from() + rows.size()),
              pair.href(wanted),
              pair.worse,
              pair.flip.baseline(),
              pair.flip.candidate(),
              requireNonNull(failures.get(pair.failure()))));
    }
    IntFunction<String> href = number -> wanted.href(wanted.flipped, number) + "#flipped";
    return new Flips(
        TABS.stream()
            .map(
                tab ->
                    new ConversationsPage.Tab(
                        tab,
                        number(listed(figures, tab).size()),
                        wanted.href(tab, 1) + "#flipped",
                        tab.equals(wanted.flipped)))
            .toList(),
        rows,
        paging.position(),
        paging.previous(href),
        paging.next(href));
  }
}
