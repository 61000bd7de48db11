package dev.parley.score;

import java.util.regex.Pattern;

/** Finds what was pasted from a tool: JSON, and fields under their machine names. */
final class RawOutput {
  private static final Pattern OBJECT =
      Pattern.compile("\\{\\s*+\\\\?[\"']?[\\w#-]++\\\\?[\"']?\\s*+[:=]");
  private static final Pattern FIELD =
      Pattern.compile(
          "(?:\"\\w++\"\\s?:|'\\w++'\\s?:|(?<!\\w)[a-z]++(?:_[a-z\\d]++){1,8}+[`*]{0,2}\\s?[:=]|(?<![\\w?&])[a-z]++=)"
              + " ?(?:\"[^\"\\n]*+\"|[^\\n,;]*+(?:,\\d[^\\n,;]*+){0,8}+)");

  /** Every object and field has one of these, and most messages have none. */
  private static final Pattern SIGN = Pattern.compile("[{_=]|[\"']\\s?:");

  private RawOutput() {}

  /** The message with a line break in place of each such part. */
  static String removedFrom(String text) {
    if (!SIGN.matcher(text).find()) {
      return text;
    }
    StringBuilder prose = new StringBuilder();
    int from = 0;
    for (var object = OBJECT.matcher(text); object.find(from); ) {
      prose.append(text, from, object.start()).append('\n');
      from = endOfObject(text, object.start());
    }
    String rest = from == 0 ? text : prose.append(text, from, text.length()).toString();
    return FIELD.matcher(rest).replaceAll("\n");
  }

  /** One that was cut short runs to the end of the message. */
  private static int endOfObject(String text, int start) {
    int depth = 0;
    for (int at = start; at < text.length(); at++) {
      if (text.charAt(at) == '{') {
        depth++;
      } else if (text.charAt(at) == '}' && --depth == 0) {
        return at + 1;
      }
    }
    return text.length();
  }
}
