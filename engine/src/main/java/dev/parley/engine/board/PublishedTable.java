package dev.parley.engine.board;

import dev.parley.engine.report.Formats;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.CsvTable;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a CSV file of someone else's results as a board of its own. */
final class PublishedTable {
  private static final int MAX_ROWS = 20_000;
  private static final String MODEL = "model";
  private static final String ACCURACY = "accuracy_pct";
  private static final String PROVIDER = "provider";
  private static final String DEVIATION = "stddev_pp";
  private static final String COST = "cost_usd_per_task";
  private static final String SECONDS = "seconds_per_task";
  private static final String TOKENS = "output_tokens_per_task";
  private static final List<String> REQUIRED = List.of(MODEL, ACCURACY);
  private static final List<String> OPTIONAL = List.of(PROVIDER, DEVIATION, COST, SECONDS, TOKENS);
  private static final Set<String> BLANKS =
      Set.of("-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none");
  private static final BigDecimal ALL = BigDecimal.valueOf(100);
  private static final BigDecimal HUGE = BigDecimal.valueOf(1_000_000_000);

  private PublishedTable() {}

  static Board read(Path file, RankingOptions method) {
    String text = TextFiles.read(file);
    if (text.lines().filter(line -> !line.isBlank()).count() > MAX_ROWS + 21) {
      throw new BadInputException(
          file + " is over the limit of " + Formats.count(MAX_ROWS, "row") + ".");
    }
    List<CsvRow> lines = CsvTable.parse(file.toString(), text, REQUIRED, OPTIONAL);
    List<BoardRow> rows = rows(file, lines);
    String name = String.valueOf(file.getFileName());
    String title = name.replaceFirst("\\.\\w+$", "");
    List<String> notes = new ArrayList<>();
    notes.add(
        "Parley did not measure these figures. It only ranks them, and they cannot be compared with any other board's.");
    List<String> absent =
        OPTIONAL.stream()
            .filter(
                column ->
                    !column.equals(PROVIDER)
                        && lines.stream().allMatch(line -> line.optional(column).isEmpty()))
            .toList();
    if (!absent.isEmpty()) {
      notes.add("The file has no figures for " + String.join(" or ", absent) + ".");
    }
    return new Board(
        "published_" + Board.slug(title),
        List.of(),
        Board.Source.PUBLISHED,
        title,
        Map.of("File", name),
        Ranking.of(rows, method.valuePoints()),
        List.of(),
        List.of(),
        List.copyOf(notes));
  }

  private static List<BoardRow> rows(Path file, List<CsvRow> lines) {
    List<BoardRow> rows = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    boolean percentages = false;
    for (CsvRow line : lines) {
      String model = line.text(MODEL).replaceAll("\\s+", " ");
      String provider = cell(line, PROVIDER).orElse(null);
      if (!seen.add(model + "\n" + provider)) {
        throw line.error(
            MODEL,
            "\""
                + model
                + "\" is there twice. Remove one, or tell them apart in a provider column");
      }
      BigDecimal accuracy = number(line, ACCURACY, ALL);
      percentages |= accuracy.compareTo(BigDecimal.ONE) > 0 || line.text(ACCURACY).contains("%");
      BigDecimal deviation = optional(line, DEVIATION, ALL);
      rows.add(
          new BoardRow(
              model,
              model,
              provider,
              accuracy.movePointLeft(2),
              deviation == null ? null : deviation.movePointLeft(2),
              optional(line, COST, HUGE),
              optional(line, SECONDS, HUGE),
              optional(line, TOKENS, HUGE),
              null,
              null));
    }
    if (!percentages && rows.stream().anyMatch(row -> row.accuracy().signum() > 0)) {
      throw new BadInputException(
          "%s, column %s: no value is above 1, so these may be fractions. Write 0.8 as 80, or as 0.8%% if that is meant."
              .formatted(file, ACCURACY));
    }
    return rows;
  }

  private static Optional<String> cell(CsvRow line, String column) {
    return line.optional(column).filter(cell -> !BLANKS.contains(cell.toLowerCase(Locale.ROOT)));
  }

  private static @Nullable BigDecimal optional(CsvRow line, String column, BigDecimal most) {
    return cell(line, column).isEmpty() ? null : number(line, column, most);
  }

  private static BigDecimal number(CsvRow line, String column, BigDecimal most) {
    BigDecimal number = column.equals(COST) ? line.dollars(column) : line.decimal(column);
    if (number.signum() < 0 || number.compareTo(most) > 0) {
      throw line.error(
          column,
          line.text(column) + " is not a number from 0 to " + Formats.number(most.longValue()));
    }
    return number;
  }
}
