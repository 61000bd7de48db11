package dev.parley.score;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the unit that a table's heading names beside each bare number under it or next to it. */
final class TableUnits {
  private static final String CURRENCY = "(?:[₹$]|rs\\.?|inr|usd)";

  /** A heading such as "EMI per month", "Interest for 12 months" or "GST at 18%" names none. */
  private static final Pattern UNIT =
      Pattern.compile(
          "(?<!\\d\\s?)(?<percent>%|per ?cent)"
              + "|(?:^|[(\\[,]|\\bin |\\bof |tenure |term )\\s?(?:"
              + "(?:(?:working|business|calendar) )?(?<time>days|weeks|months|years|yrs)"
              + "|(?:"
              + CURRENCY
              + " ?)?(?<scale>lakh|lac|crore|thousand|million)s?"
              + "|"
              + CURRENCY
              + " ?(?<short>cr|l|k))(?![a-z])");

  private static final String NUMBER = "\\d[\\d,.]{0,24}+";
  private static final Pattern BARE =
      Pattern.compile(
          "(?<currency>" + CURRENCY + " ?)?" + NUMBER + "(?: ?(?:-|to) ?" + NUMBER + ")?");
  private static final Pattern RULE = Pattern.compile("[-|: ]*+");

  /** {@code scale} is whether it multiplies a number, and so may follow an amount of money. */
  private record Unit(String word, boolean scale) {
    static final Unit NONE = new Unit("", false);

    static Unit in(String heading) {
      Matcher found = UNIT.matcher(heading.strip());
      if (!found.find()) {
        return NONE;
      }
      if (found.group("percent") != null) {
        return new Unit("%", false);
      }
      return found.group("time") != null
          ? new Unit(found.group("time"), false)
          : new Unit(found.group(found.group("scale") != null ? "scale" : "short"), true);
    }

    String after(String cell) {
      Matcher bare = BARE.matcher(cell.strip());
      return !word.isEmpty() && bare.matches() && (scale || bare.group("currency") == null)
          ? cell.stripTrailing() + " " + word + " "
          : cell;
    }
  }

  private TableUnits() {}

  /** A table is lines in a row that hold {@code |}. The text is in lower case. */
  static String applied(String text) {
    StringJoiner lines = new StringJoiner("\n");
    List<Unit> columns = List.of();
    String previous = "";
    for (String line : text.split("\r?\n", -1)) {
      if (!line.contains("|")) {
        columns = List.of();
      } else if (RULE.matcher(line).matches()) {
        columns = unitsOf(previous);
      }
      lines.add(line.contains("|") ? withUnits(line, columns) : line);
      if (line.contains("|") && columns.isEmpty()) {
        columns = unitsOf(line);
      }
      previous = line;
    }
    return lines.toString();
  }

  private static String withUnits(String line, List<Unit> columns) {
    String[] cells = cellsOf(line);
    Unit ofRow = Unit.in(cells[0]);
    StringJoiner row = new StringJoiner("|", "|", "");
    for (int at = 0; at < cells.length; at++) {
      Unit ofColumn = at < columns.size() ? columns.get(at) : Unit.NONE;
      row.add((ofRow.equals(Unit.NONE) ? ofColumn : ofRow).after(cells[at]));
    }
    return row.toString();
  }

  private static List<Unit> unitsOf(String headings) {
    return Arrays.stream(cellsOf(headings)).map(Unit::in).toList();
  }

  private static String[] cellsOf(String line) {
    String row = line.strip();
    return (row.startsWith("|") ? row.substring(1) : row).split("\\|", -1);
  }
}
