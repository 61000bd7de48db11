package dev.parley.generator.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/**
 * An amount or a date that YAML has cut at its commas, as it does between brackets and braces.
 *
 * @param certain false for such as [100,200], which may well be a list
 */
record SplitFigure(String text, int line, boolean certain) {
  private static final Pattern AMOUNT =
      Pattern.compile("(?:[₹$€£¥]|\\b(?:Rs\\.?|INR|USD)) ?\\d{1,3}(?:,\\d\\d){0,8},\\d{3}(?!\\d)");
  private static final Pattern DATE =
      Pattern.compile(
          "(?i)\\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?(?: \\d\\d?(?:st|nd|rd|th)?)?$");
  private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d\\b");

  /** The first among the members of one list or object, in the order of the file. */
  static Optional<SplitFigure> among(List<Node> members) {
    List<SplitFigure> found = new ArrayList<>();
    for (int first = 0; first < members.size(); first++) {
      if (!(members.get(first) instanceof ScalarNode start) || !start.isPlain()) {
        continue;
      }
      int line = YamlScan.line(start.getStartMark());
      StringBuilder text = new StringBuilder(start.getValue());
      ScalarNode last = start;
      while (first + 1 < members.size()
          && members.get(first + 1) instanceof ScalarNode next
          && follows(next, last, 1)
          && last.getValue().matches("(?s).*\\d")
          && next.getValue().matches("(?s)\\d.*")) {
        text.append(',').append(next.getValue());
        last = next;
        first++;
      }
      if (text.length() > start.getValue().length()) {
        found.add(new SplitFigure(text.toString(), line, AMOUNT.matcher(text).find()));
      } else if (first + 1 < members.size()
          && members.get(first + 1) instanceof ScalarNode next
          && (follows(next, start, 1) || follows(next, start, 2))
          && YEAR.matcher(next.getValue()).lookingAt()
          && DATE.matcher(text).find()) {
        found.add(new SplitFigure(text + ", " + next.getValue(), line, false));
      }
    }
    return found.stream().filter(SplitFigure::certain).findFirst().or(found.stream()::findFirst);
  }

  private static boolean follows(ScalarNode next, ScalarNode last, int gap) {
    return next.isPlain()
        && YamlScan.line(next.getStartMark()) == YamlScan.line(last.getEndMark())
        && index(next.getStartMark()) == index(last.getEndMark()) + gap;
  }

  private static int index(Optional<Mark> mark) {
    return mark.map(Mark::getIndex).orElse(0);
  }

  String advice() {
    String shown = text.length() > 60 ? text.substring(0, 60) + "…" : text;
    return "YAML splits %s at each comma. Put quotes around each value, as in [\"%s\"]."
        .formatted(shown, shown);
  }
}
