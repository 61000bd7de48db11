package dev.parley.engine.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Lines for a terminal of 100 columns, with whatever a model or a file wrote kept as text. */
public final class TerminalText {
  static final int WIDTH = 100;
  private static final int NAME_WIDTH = 16;

  private final List<String> lines = new ArrayList<>();

  public void line(String text) {
    lines.add(Formats.line(text).stripTrailing());
  }

  /** Cut to fit. */
  void clipped(String text) {
    line(Formats.shortened(text, WIDTH));
  }

  /** Starts a new block. */
  public void gap() {
    if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
      lines.add("");
    }
  }

  /** A name and its value, which goes on below itself if it is long. */
  public void row(String name, String value) {
    wrapped((name + " ".repeat(Math.max(1, NAME_WIDTH - name.length()))), value);
  }

  /** Broken at spaces, with later lines indented as far as {@code lead} is long. */
  public void wrapped(String lead, String text) {
    int room = WIDTH - lead.length();
    String start = lead;
    String rest = text;
    while (rest.length() > room && rest.lastIndexOf(' ', room) > 0) {
      int end = rest.lastIndexOf(' ', room);
      line(start + rest.substring(0, end));
      rest = rest.substring(end + 1);
      start = " ".repeat(lead.length());
    }
    line(start + rest);
  }

  public void table(TextTable table) {
    gap();
    table.lines().forEach(this::line);
  }

  public String text() {
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }

  public static String range(List<Double> ends) {
    return Formats.percent(ends.get(0)) + " to " + Formats.percent(ends.get(1));
  }

  public static String counts(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .map(entry -> entry.getKey() + " " + Formats.number(entry.getValue()))
        .collect(Collectors.joining(", "));
  }

  public static String decimal(double number) {
    return String.format(Locale.ROOT, "%,.1f", number);
  }
}
