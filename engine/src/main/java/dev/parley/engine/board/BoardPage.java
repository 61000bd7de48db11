package dev.parley.engine.board;

import dev.parley.engine.report.Html;
import dev.parley.engine.report.Plot;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in the leaderboard's template. */
final class BoardPage {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);

  private record Model(
      String style,
      @Nullable String home,
      List<Section> sections,
      String date,
      int windowDays,
      String valuePoints,
      @Nullable String attribution,
      @Nullable String license,
      String methodUrl,
      List<String> downloads) {}

  /** One board. {@code hint} tells it from an earlier one of the same title. */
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
      List<Board.LeftOut> leftOut) {}

  /** A model that wins on one count. */
  record Pick(String title, RowText figures) {}

  /** One model, with the rows of its providers if it has several. */
  record Entry(int rank, Line line, List<String> marks, List<Line> providers) {}

  /**
   * A row with its bar, in percent.
   *
   * @param role why a provider's row stands for its model; empty if it does not
   */
  record Line(RowText figures, double share, double low, double high, String role) {}

  private BoardPage() {}

  /** {@code downloads} are the names of files that lie beside the page. */
  static String html(BoardSet boardSet, List<String> downloads, @Nullable String home) {
    return new Html()
        .render(
            "board/page",
            new Model(
                Html.asset("viewer.css"),
                home,
                boardSet.boards().stream().map(board -> section(boardSet, board)).toList(),
                DATE.format(boardSet.date()),
                boardSet.method().windowDays(),
                boardSet.valuePoints(),
                boardSet.credit().attribution(),
                boardSet.credit().license(),
                BoardSet.METHOD_URL,
                downloads));
  }

  private static Section section(BoardSet boardSet, Board board) {
    return new Section(
        board.id(),
        board.title(),
        hint(boardSet, board),
        board.source() == Board.Source.PUBLISHED,
        board.facts(),
        boardSet.notes(board),
        picks(board.standings()),
        CostPlot.of(board.standings(), boardSet.method().valuePoints()),
        board.standings().stream().map(standing -> entry(board, standing)).toList(),
        board.selfChecks().stream().map(row -> line(row, "")).toList(),
        board.leftOut());
  }

  private static String hint(BoardSet boardSet, Board board) {
    Board first =
        boardSet.boards().stream()
            .filter(other -> other.title().equals(board.title()))
            .findFirst()
            .orElse(board);
    return board.facts().entrySet().stream()
        .filter(fact -> !fact.getValue().equals(first.facts().get(fact.getKey())))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("");
  }

  private static List<Pick> picks(List<Ranking.Standing> standings) {
    if (standings.size() < 2) {
      return List.of();
    }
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

  private static Entry entry(Board board, Ranking.Standing standing) {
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

  static Line line(BoardRow row, String role) {
    double share = row.accuracy().doubleValue() * 100;
    BoardRow.Basis basis = row.basis();
    return new Line(
        RowText.of(row),
        share,
        basis == null ? share : basis.low() * 100,
        basis == null ? share : basis.high() * 100,
        role);
  }
}
