package dev.parley.generator.text;

import dev.parley.value.BadInputException;
import dev.parley.value.Canonical;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads CSV as people save it. The header is found by the columns asked for, so the delimiter, the
 * order and letter case of columns, other columns, a title above and empty rows make no difference.
 */
public final class CsvTable {
  private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
  private static final int MAX_TITLE_LINES = 20;

  private CsvTable() {}

  /** The rows under the header, of which there is at least one. */
  public static List<CsvRow> parse(String source, String text, List<String> columns) {
    return parse(source, text, columns, List.of());
  }

  /** The same, with further columns that may be absent. */
  public static List<CsvRow> parse(
      String source, String text, List<String> columns, List<String> optional) {
    List<String> top = text.lines().limit(MAX_TITLE_LINES + 1L).toList();
    List<String> missing = columns;
    int offset = 0;
    for (int line = 0; line < top.size(); line++) {
      for (char delimiter : DELIMITERS) {
        List<String> header = headings(top.get(line), delimiter);
        List<String> absent =
            columns.stream().filter(name -> !header.contains(Canonical.loose(name))).toList();
        if (absent.isEmpty()) {
          List<String> wanted = Stream.concat(columns.stream(), optional.stream()).toList();
          return rows(source, text.substring(offset), line, delimiter, header, wanted);
        }
        missing = absent.size() < missing.size() ? absent : missing;
      }
      offset += top.get(line).length() + 1;
    }
    throw new BadInputException(
        "%s: the header lacks %s. It needs the columns %s."
            .formatted(source, String.join(", ", missing), String.join(", ", columns)));
  }

  private static List<CsvRow> rows(
      String source,
      String text,
      int linesAbove,
      char delimiter,
      List<String> header,
      List<String> columns) {
    Map<String, Integer> positions = new HashMap<>();
    for (String column : columns) {
      if (Collections.frequency(header, Canonical.loose(column)) > 1) {
        throw new BadInputException(
            "%s, line %s: two columns are named %s.".formatted(source, linesAbove + 1, column));
      }
      positions.put(column, header.indexOf(Canonical.loose(column)));
    }
    List<CsvRow> rows = new ArrayList<>();
    List<String> written = header;
    long line = linesAbove + 1L;
    try (CSVParser parser = CSVParser.parse(text, format(delimiter))) {
      for (CSVRecord record : parser) {
        List<String> cells = record.stream().map(CsvTable::trimmed).toList();
        boolean isHeader = cells.stream().map(Canonical::loose).toList().equals(header);
        written = isHeader ? cells : written;
        if (!isHeader && !cells.stream().allMatch(String::isEmpty)) {
          String place = source + ", line " + line;
          if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadInputException(
                "%s: there are more cells than headings. Put quotes around a cell that holds \"%s\"."
                    .formatted(place, delimiter));
          }
          rows.add(new CsvRow(place, positions, written, cells, delimiter));
        }
        line = linesAbove + parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(
          source + ", line " + line + ": a quote is misplaced or never closed.", e);
    }
    if (rows.isEmpty()) {
      throw new BadInputException(source + " has no rows under its header.");
    }
    return List.copyOf(rows);
  }

  private static List<String> headings(String line, char delimiter) {
    try (CSVParser parser = CSVParser.parse(line, format(delimiter))) {
      Optional<CSVRecord> first = parser.stream().findFirst();
      return first.stream().flatMap(CSVRecord::stream).map(Canonical::loose).toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of(); // A title need not be valid CSV.
    }
  }

  private static String trimmed(String cell) {
    return cell.replace('\u00a0', ' ').strip();
  }

  private static CSVFormat format(char delimiter) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(delimiter)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }
}
