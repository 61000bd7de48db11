package dev.parley.engine.label;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compares text, ignoring case and punctuation. */
final class LooseText {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
  private static final int QUOTED = 100;

  private LooseText() {}

  static List<String> of(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }

  /** In quotation marks, and cut if it is long. */
  static String quoted(String text) {
    return '"' + shortened(text) + '"';
  }

  static String shortened(String text) {
    String line = text.strip().replaceAll("\\s+", " ");
    return line.codePointCount(0, line.length()) <= QUOTED
        ? line
        : line.substring(0, line.offsetByCodePoints(0, QUOTED - 1)) + "…";
  }
}
