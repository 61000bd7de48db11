package dev.parley.score;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites HTML and LaTeX as Markdown: whatever only styles text becomes {@code *}, and a table
 * becomes rows of {@code |}. Only known tags and commands are touched, and every repetition is
 * bounded, so the time is linear in the text.
 */
final class Markup {
  private static final String STYLE = "*";
  private static final String THIN_SPACE = "\u2009";

  private static final Pattern FOOTNOTE = Pattern.compile("(?i)<sup>[\\[\\]\\d, ]{1,12}</sup>");
  private static final Pattern TAG =
      Pattern.compile(
          "(?i)<(/?)(?:(table|thead|tbody|tfoot|tr|td|th)|(br|hr|p|div|li|ul|ol|dl|dt|dd|h[1-6]|caption)"
              + "|a|b|i|u|em|strong|span|sup|sub|code|mark|small|big|font|nobr|wbr|time|abbr|ins)"
              + "(?:\\s{1,20}[\\w-]{1,40}=[^<>]{0,500}+|\\s{0,4}/?)>");
  private static final Pattern SPACE_AROUND_CELLS =
      Pattern.compile("(?i)\\s{0,40}+(</?t(?:[rdh]|head|body|foot)\\b[^<>]{0,500}+>)\\s{0,40}+");
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#(\\d{1,6})|#[xX](\\p{XDigit}{1,5})|(\\w{2,16}));");
  private static final Map<String, String> ENTITIES =
      Map.ofEntries(
          entry("nbsp", "\u00a0"),
          entry("numsp", "\u00a0"),
          entry("thinsp", THIN_SPACE),
          entry("hairsp", THIN_SPACE),
          entry("ensp", " "),
          entry("emsp", " "),
          entry("zwj", ""),
          entry("zwnj", ""),
          entry("shy", ""),
          entry("zerowidthspace", "\u200b"),
          entry("ndash", "-"),
          entry("mdash", "-"),
          entry("minus", "-"),
          entry("percnt", "%"),
          entry("comma", ","),
          entry("period", "."),
          entry("sol", "/"),
          entry("dollar", "$"),
          entry("amp", "&"),
          entry("lt", "<"),
          entry("gt", ">"),
          entry("quot", "\""),
          entry("apos", "'"),
          entry("rsquo", "'"));

  /** Pandoc's rule, by which "$5 and $10" is two prices. */
  private static final Pattern INLINE_MATH =
      Pattern.compile(
          "\\$(?<!\\\\\\$)\\$?+(?!\\s)((?:\\\\\\$|[^$\\n]){1,200}+)(?<!\\s)\\$\\$?+(?!\\d)");

  private static final Pattern COMMAND =
      Pattern.compile(
          "\\\\(?:(text[a-z]{0,6}|math[a-z]{2,6}|boxed|mbox|operatorname|underline|emph|boldsymbol|bm|num"
              + "|left|right|displaystyle|bf|rm|it)(?![a-zA-Z])"
              + "|(approx|times|cdot|div|sim|[lg]eq?|to|[rR]ightarrow|rupee|frac)(?![a-zA-Z])"
              + "|(q?quad|thinspace|[,:; ])|(\\p{Punct}))|[{}]|(?<=[\\w.}])~");

  private Markup() {}

  static String asMarkdown(String text) {
    return withoutLatex(withoutHtml(text));
  }

  private static String withoutHtml(String text) {
    String plain = text;
    if (plain.contains("<")) {
      plain = FOOTNOTE.matcher(plain).replaceAll(" ");
      plain = SPACE_AROUND_CELLS.matcher(plain).replaceAll("$1");
      plain = TAG.matcher(plain).replaceAll(Markup::tag);
    }
    return plain.contains("&")
        ? ENTITY.matcher(plain).replaceAll(entity -> Matcher.quoteReplacement(character(entity)))
        : plain;
  }

  private static String tag(MatchResult tag) {
    if (tag.group(2) == null) {
      return tag.group(3) == null ? STYLE : "\t";
    }
    boolean opens = tag.group(1).isEmpty();
    return switch (tag.group(2).toLowerCase(Locale.ROOT)) {
      case "table" -> "\n\n";
      case "tr" -> opens ? "\n" : "";
      case "td", "th" -> opens ? "|" : "";
      default -> "";
    };
  }

  private static String character(MatchResult entity) {
    if (entity.group(3) != null) {
      return ENTITIES.getOrDefault(entity.group(3).toLowerCase(Locale.ROOT), entity.group());
    }
    return Character.toString(
        entity.group(1) != null
            ? Integer.parseInt(entity.group(1))
            : Integer.parseInt(entity.group(2), 16));
  }

  private static String withoutLatex(String text) {
    String plain = text.contains("$") ? INLINE_MATH.matcher(text).replaceAll("\\\\($1\\\\)") : text;
    return plain.contains("\\") || plain.contains("{,}") || plain.contains("^{")
        ? COMMAND.matcher(plain).replaceAll(command -> Matcher.quoteReplacement(meaning(command)))
        : plain;
  }

  private static String meaning(MatchResult command) {
    if (command.group(2) != null) {
      return ";";
    }
    if (command.group(3) != null || command.group().equals("~")) {
      return THIN_SPACE;
    }
    String escaped = command.group(4);
    if (escaped == null || "()[]".contains(escaped)) {
      return STYLE;
    }
    return escaped.equals("!") ? "" : escaped;
  }
}
