package dev.parley.engine.board;

import static java.util.Objects.requireNonNullElse;

import dev.parley.generator.text.Templates;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fills in the leaderboard's template. Its records are public only so that Freemarker can read
 * them.
 */
public final class Page {
  /** One board. {@code hint} tells it from an earlier one of the same title. */
  public record Section(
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
      List<Omission> leftOut) {}

  /** A model that wins on one count. */
  public record Pick(String title, Figures figures) {}

  /** One model, with the rows of its providers if it has several. */
  public record Entry(int rank, Line line, List<String> marks, List<Line> providers) {}

  /**
   * A row with its bar, in percent.
   *
   * @param role why a provider's row stands for its model; empty if it does not
   */
  public record Line(Figures figures, double share, double low, double high, String role) {}

  /** Something that does not count, and why. */
  public record Omission(String name, String reason) {}

  private Page() {}

  /** {@code downloads} are the names of files that lie beside the page. */
  static String html(Edition edition, List<String> downloads) {
    return new Templates(null)
        .render(
            "board/page.ftlh",
            Map.of(
                "sections",
                    edition.boards().stream().map(board -> section(edition, board)).toList(),
                "date", edition.date(),
                "windowDays", edition.method().windowDays(),
                "valuePoints", edition.valuePoints(),
                "attribution", requireNonNullElse(edition.credit().attribution(), ""),
                "license", requireNonNullElse(edition.credit().license(), ""),
                "methodUrl", Edition.METHOD_URL,
                "downloads", downloads));
  }

  private static Section section(Edition edition, Board board) {
    return new Section(
        board.id(),
        board.title(),
        hint(edition, board),
        board.source() == Board.Source.PUBLISHED,
        board.facts(),
        edition.notes(board),
        picks(board.standings()),
        Plot.of(board.standings(), edition.method().valuePoints()).orElse(null),
        board.standings().stream().map(standing -> entry(board, standing)).toList(),
        board.selfChecks().stream().map(row -> line(row, "")).toList(),
        board.leftOut().stream().map(out -> new Omission(out.name(), out.reason())).toList());
  }

  private static String hint(Edition edition, Board board) {
    Board first =
        edition.boards().stream()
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
        .map(standing -> new Pick(title, Figures.of(standing.row())));
  }

  private static Entry entry(Board board, Ranking.Standing standing) {
    Row headline = standing.row();
    String role = Row.DEFAULT_ROUTING.equals(headline.provider()) ? "default routing" : "median";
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

  private static Line line(Row row, String role) {
    double share = row.accuracy().doubleValue() * 100;
    Row.Basis basis = row.basis();
    return new Line(
        Figures.of(row),
        share,
        basis == null ? share : basis.low() * 100,
        basis == null ? share : basis.high() * 100,
        role);
  }
}
