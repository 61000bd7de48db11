package dev.parley.engine.board;

import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TextTable;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The boards for a terminal: the top of each, and every row that has a mark. */
final class BoardText {
  private static final int TOP = 10;

  private BoardText() {}

  static String of(BoardSet boardSet) {
    List<String> lines = new ArrayList<>();
    lines.add("As of " + boardSet.asOf().truncatedTo(ChronoUnit.SECONDS));
    for (Board board : boardSet.boards()) {
      lines.add("");
      lines.add(board.title() + " (" + board.id() + ")");
      board.facts().forEach((label, value) -> lines.add("  " + label + ": " + value));
      lines.add("");
      lines.addAll(board.standings().isEmpty() ? List.of("No model is ranked.") : table(board));
      for (BoardRow row : board.selfChecks()) {
        lines.add(
            "Self-check, not a model: " + row.name() + ", " + RowText.of(row).accuracy() + ".");
      }
      board
          .leftOut()
          .forEach(out -> lines.add("Left out: " + out.name() + ": " + out.reason() + "."));
      lines.addAll(boardSet.notes(board));
    }
    if (boardSet.boards().stream().anyMatch(board -> !board.leftOut().isEmpty())) {
      lines.addAll(
          List.of("", "--as-of, --window-days and --min-tasks change which finished runs count."));
    }
    return lines.stream()
        .map(line -> Formats.line(line).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  private static List<String> table(Board board) {
    List<Ranking.Standing> shown =
        board.standings().stream()
            .filter(standing -> standing.rank() <= TOP || !board.marks(standing).isEmpty())
            .toList();
    boolean measured = board.source() == Board.Source.PARLEY;
    TextTable table =
        new TextTable(
            "  # Model", "Accuracy", measured ? "95% interval" : "Deviation", "Cost", "Time");
    for (Ranking.Standing standing : shown) {
      RowText row = RowText.of(standing.row());
      table.add(
          String.format(Locale.ROOT, "%3d %s", standing.rank(), row.name())
              + (standing.row().provider() == null ? "" : " at " + row.provider()),
          row.accuracy(),
          measured ? row.interval() : row.deviation(),
          row.cost(),
          row.time());
    }
    List<String> lines = new ArrayList<>(table.lines());
    for (int place = 0; place < shown.size(); place++) {
      lines.set(
          place + 1,
          lines.get(place + 1) + "  " + String.join(", ", board.marks(shown.get(place))));
    }
    if (shown.size() < board.standings().size()) {
      lines.add(
          "The page has "
              + Formats.count(board.standings().size() - (long) shown.size(), "more model")
              + ".");
    }
    return lines;
  }
}
