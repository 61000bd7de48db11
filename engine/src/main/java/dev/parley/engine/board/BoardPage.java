package dev.parley.engine.board;

import dev.parley.engine.board.Leaderboard.RunLink;
import dev.parley.engine.report.Html;
import dev.parley.engine.report.Plot;
import java.nio.file.Path;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the leaderboard's template. */
final class BoardPage {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

  private record Model(
      String style,
      boolean served,
      List<Section> sections,
      String date,
      int windowDays,
      String valuePoints,
      @Nullable String attribution,
      @Nullable String license,
      String methodUrl,
      List<String> downloads) {}

  /** One board. {@code hint} tells it from the others of the same title. */
  record Section(
      String id,
      String title,
      String hint,
      boolean published,
      Map<String, String> facts,
      List<String> notes,
      List<Pick> picks,
      @Nullable Plot plot,
      List<Entry> entries,
      List<Line> selfChecks,
      List<LeftOut> leftOut) {}

  record LeftOut(String name, String reason, List<RunLink> runs) {}

  /** A model that wins on one count. */
  record Pick(String title, RowText figures) {}

  /** One model, with the rows of its providers if it has several. */
  record Entry(int rank, Line line, List<String> marks, List<Line> providers) {}

  /**
   * A row with its bar, in percent.
   *
   * @param role why a provider's row stands for its model; empty if it does not
   */
  record Line(
      RowText figures, double share, double low, double high, String role, List<RunLink> runs) {}

  private final BoardSet boardSet;
  private final Map<Path, RunLink> links;

  BoardPage(BoardSet boardSet, Map<Path, RunLink> links) {
    this.boardSet = boardSet;
    this.links = links;
  }

  /** {@code downloads} are the addresses of the snapshot's files. */
  String html(List<String> downloads, boolean served) {
    return new Html()
        .render(
            "board/page",
            new Model(
                Html.asset("viewer.css"),
                served,
                boardSet.boards().stream().map(this::section).toList(),
                DATE.format(boardSet.date()),
                boardSet.method().windowDays(),
                boardSet.valuePoints(),
                boardSet.credit().attribution(),
                boardSet.credit().license(),
                BoardSet.METHOD_URL,
                downloads));
  }

  private Section section(Board board) {
    return new Section(
        board.id(),
        board.title(),
        hint(board),
        board.source() == Board.Source.PUBLISHED,
        board.facts(),
        boardSet.notes(board),
        board.hasPicks() ? picks(board.standings()) : List.of(),
        board.hasPicks() ? CostPlot.of(board.standings(), boardSet.method().valuePoints()) : null,
        board.standings().stream().map(standing -> entry(board, standing)).toList(),
        board.selfChecks().stream().map(row -> line(row, "")).toList(),
        board.leftOut().stream()
            .map(out -> new LeftOut(out.name(), out.reason(), linksTo(out.sources())))
            .toList());
  }

  /** Each fact in turn that tells it from a namesake which the facts before it did not. */
  private String hint(Board board) {
    List<Board> namesakes =
        boardSet.boards().stream()
            .filter(other -> other.title().equals(board.title()) && !other.id().equals(board.id()))
            .collect(Collectors.toCollection(ArrayList::new));
    List<String> hints = new ArrayList<>();
    board
        .facts()
        .forEach(
            (label, value) -> {
              if (namesakes.removeIf(other -> !value.equals(other.facts().get(label)))) {
                hints.add(label.toLowerCase(Locale.ROOT) + ": " + value);
              }
            });
    if (!namesakes.isEmpty()) {
      hints.add(board.id());
    }
    return String.join("; ", hints);
  }

  private static List<Pick> picks(List<Ranking.Standing> standings) {
    return Stream.of(
            pick("Most accurate", standings, standing -> standing.rank() == 1),
            pick("Best value", standings, Ranking.Standing::bestValue),
            pick("Fastest near the top", standings, Ranking.Standing::fastest))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Pick> pick(
      String title, List<Ranking.Standing> standings, Predicate<Ranking.Standing> wins) {
    return standings.stream()
        .filter(wins)
        .findFirst()
        .map(standing -> new Pick(title, RowText.of(standing.row())));
  }

  private Entry entry(Board board, Ranking.Standing standing) {
    BoardRow headline = standing.row();
    String role =
        BoardRow.DEFAULT_ROUTING.equals(headline.provider()) ? "default routing" : "median";
    return new Entry(
        standing.rank(),
        line(headline, ""),
        board.marks(standing),
        standing.providers().size() < 2
            ? List.of()
            : standing.providers().stream()
                .map(row -> line(row, row.equals(headline) ? role : ""))
                .toList());
  }

  private Line line(BoardRow row, String role) {
    BoardRow.Basis basis = row.basis();
    return new Line(
        RowText.of(row),
        row.percent(),
        row.lowPercent(),
        row.highPercent(),
        role,
        basis == null ? List.of() : linksTo(basis.sources()));
  }

  private List<RunLink> linksTo(List<Path> runs) {
    return runs.stream().flatMap(run -> Stream.ofNullable(links.get(run))).toList();
  }
}
