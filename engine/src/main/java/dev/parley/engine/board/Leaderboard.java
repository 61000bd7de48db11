package dev.parley.engine.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.engine.store.StoredRun;
import dev.parley.io.TextFiles;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Models ranked by OpenRouter's method, with a board for each setup. Making one reads every run
 * once, so keep that off an event loop; afterwards it is immutable and reads nothing.
 */
public final class Leaderboard {
  private static final String PAGE = "index.html";
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

  /**
   * An HTTP status and its JSON body.
   *
   * @param status 200, or 400 for a bad query
   */
  public record Response(int status, String body) {}

  /**
   * On what terms the figures are published.
   *
   * @param attribution whom to credit, such as the source of a published table
   */
  public record Credit(@Nullable String license, @Nullable String attribution) {
    public static final Credit NONE = new Credit(null, null);
  }

  /** A run's page in the viewer. */
  public record RunLink(String name, String href) {}

  private final BoardSet boardSet;

  private Leaderboard(BoardSet boardSet) {
    this.boardSet = boardSet;
  }

  /** By the standard method, as of the newest run. The list may be empty. */
  public static Leaderboard of(List<? extends StoredRun> runs) {
    return of(runs, List.of(), RankingOptions.STANDARD, Credit.NONE);
  }

  /** Each of {@code tables} is a CSV file of published rows, and becomes a board of its own. */
  public static Leaderboard of(
      List<? extends StoredRun> runs, List<Path> tables, RankingOptions method, Credit credit) {
    // Sorted, so that the order of the arguments does not affect the result.
    List<RunResult> results =
        runs.stream()
            .map(RunResult::of)
            .sorted(
                Comparator.comparing((RunResult run) -> run.manifest().replayOf() != null)
                    .thenComparing(RunResult::finished)
                    .thenComparing(RunResult::name))
            .toList();
    Instant asOf = method.asOf() == null ? newest(results, tables) : method.asOf();
    Map<String, Board> boards = new TreeMap<>();
    for (RunGroup setup : RunGroup.of(results)) {
      // Setups that differ only in what an id leaves out, such as the judge, are numbered.
      String id = setup.id();
      for (int number = 2; boards.containsKey(id); number++) {
        id = setup.id() + "_" + number;
      }
      boards.put(id, Board.of(id, setup, method, asOf));
    }
    for (Path table : tables) {
      Board board = PublishedTable.read(table, method);
      if (boards.put(board.id(), board) != null) {
        throw new BadInputException(
            "Two tables are named " + board.title() + ". Rename " + table + ".");
      }
    }
    Comparator<Board> order =
        Comparator.comparing((Board board) -> board.standings().isEmpty())
            .thenComparing(Board::source)
            .thenComparing(board -> -board.standings().size());
    return new Leaderboard(
        new BoardSet(asOf, method, credit, boards.values().stream().sorted(order).toList()));
  }

  /** One page that needs nothing else: its style and plots are inline, and it has no script. */
  public String html() {
    return new BoardPage(boardSet, Map.of()).html(List.of(), false);
  }

  /** The same as one of the viewer's pages, with links to files and to the runs at these paths. */
  public String servedHtml(List<String> downloads, Map<Path, RunLink> runs) {
    return new BoardPage(boardSet, runs).html(downloads, true);
  }

  /** The snapshot's CSV file. */
  public String csv() {
    return new String(new Snapshot(boardSet).csv(), UTF_8);
  }

  /** The snapshot's JSON file. */
  public String json() {
    return new String(new Snapshot(boardSet).json(), UTF_8);
  }

  /** The boards for a terminal. */
  public String text() {
    return BoardText.of(boardSet);
  }

  /** Answers {@code GET /api/v1/benchmarks}, given the decoded parameters of its query. */
  public Response benchmarks(Iterable<Map.Entry<String, String>> query) {
    return BenchmarksApi.answer(boardSet, query);
  }

  /** Writes {@code index.html} and a snapshot into the folder, and returns the files' paths. */
  public List<Path> publish(Path folder) {
    try (WholeFiles.Batch batch = new WholeFiles.Batch()) {
      List<String> names = new Snapshot(boardSet).write(folder, batch);
      Path page = folder.resolve(PAGE);
      batch.add(page, new BoardPage(boardSet, Map.of()).html(names, false));
      batch.commit();
      return Stream.concat(Stream.of(page), names.stream().map(folder::resolve)).toList();
    }
  }

  /** A file that {@link #publish} would replace, and that it did not write. */
  public static Optional<Path> foreignFileIn(Path folder) {
    Path page = folder.resolve(PAGE);
    Path latest = folder.resolve(Snapshot.LATEST);
    if (Files.exists(page)
        && !(holds(page, " · Parley</title>") && holds(page, ".manifest.json"))) {
      return Optional.of(page);
    }
    return Optional.of(latest).filter(file -> Files.exists(file) && !holds(file, Snapshot.DATASET));
  }

  private static boolean holds(Path file, String text) {
    return new String(TextFiles.bytes(file, TextFiles.MAX_BYTES), UTF_8).contains(text);
  }

  /**
   * The default end of the window. Models' runs take priority, so that a later run of a built-in
   * agent does not exclude them.
   */
  private static Instant newest(List<RunResult> runs, List<Path> tables) {
    return runs.stream()
        .max(
            Comparator.comparing((RunResult run) -> run.unfinished() == 0)
                .thenComparing(run -> !run.variant().isBuiltIn())
                .thenComparing(RunResult::finished))
        .map(RunResult::finished)
        .or(() -> tables.stream().flatMap(Leaderboard::dateInName).max(Comparator.naturalOrder()))
        .orElseGet(() -> Instant.now().truncatedTo(ChronoUnit.DAYS));
  }

  private static Stream<Instant> dateInName(Path table) {
    Matcher date = DATE.matcher(String.valueOf(table.getFileName()));
    try {
      return date.find() ? Stream.of(Instant.parse(date.group() + "T00:00:00Z")) : Stream.empty();
    } catch (DateTimeException notADate) {
      return Stream.empty();
    }
  }
}
