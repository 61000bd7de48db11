package dev.parley.score;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** A message as its reader sees it: lower case, without markup, in plain digits and spaces. */
final class PlainText {
  /** Nearly every message holds none of these, and so skips the rewriting that they need. */
  private static final Pattern UNUSUAL = Pattern.compile("[^\\x00-\\x7f₹’]");

  private static final String GROUP_GAP = "(?:,?[\\u2009\\u200a\\u202f]|[\\u00a0\\u2007])";
  private static final Pattern GAP = Pattern.compile(GROUP_GAP);
  private static final Pattern SPACED_NUMBER =
      Pattern.compile(
          "(?<!\\d[.,]?)\\d{1,3}(?:" + GROUP_GAP + "\\d{2,3}){0,6}" + GROUP_GAP + "\\d{3}(?!\\d)");
  private static final Pattern SEPARATOR = Pattern.compile("(?<=\\p{L})\\u200b(?=\\d)|[¹²³⁰⁴-⁹]");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final Pattern DIGIT = Pattern.compile("[\\p{Nd}&&[^0-9]]");
  private static final Pattern DASH = Pattern.compile("\\p{Pd}");
  private static final Pattern DECIMAL_POINT = Pattern.compile("(?<=\\d)[·٫](?=\\d)");
  private static final Pattern CJK_DATE =
      Pattern.compile("(\\d{4}) ?年 ?(\\d{1,2}) ?月 ?(\\d{1,2}) ?[日号]");

  /** Scripts that put no space between a word and a number. Each character counts as a word. */
  private static final Pattern UNSPACED =
      Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}ー]");

  private static final Pattern STYLED_ORDINAL =
      Pattern.compile("[*_`^](?<=\\d.)[*_`^]{0,11}+(?=(?:st|nd|rd|th)(?![a-z]))");
  private static final Pattern EMPHASIS_BETWEEN_WORDS =
      Pattern.compile("[*_`](?<=[\\p{L}\\p{M}\\d].)[*_`]*+(?=[\\p{L}\\d])");

  private static final Pattern SPACES = Pattern.compile(" {2,}");

  private PlainText() {}

  static String of(String text) {
    String plain = Markup.asMarkdown(text);
    if (UNUSUAL.matcher(plain).find()) {
      plain = inPlainCharacters(plain);
    }
    plain = plain.toLowerCase(Locale.ROOT);
    if (plain.contains("*") || plain.contains("_") || plain.contains("`") || plain.contains("^")) {
      plain = STYLED_ORDINAL.matcher(plain).replaceAll("");
      plain = EMPHASIS_BETWEEN_WORDS.matcher(plain).replaceAll(" ");
      plain = plain.replace("*", "").replace("_", "").replace("`", "");
    }
    if (plain.contains("  ")) {
      plain = SPACES.matcher(plain).replaceAll(" ");
    }
    return plain.contains("|") ? TableUnits.applied(plain) : plain;
  }

  private static String inPlainCharacters(String text) {
    String plain = SEPARATOR.matcher(text).replaceAll(" ");
    plain = INVISIBLE.matcher(plain).replaceAll("");
    plain =
        DIGIT
            .matcher(plain)
            .replaceAll(digit -> String.valueOf(Character.digit(digit.group().codePointAt(0), 10)));
    plain =
        SPACED_NUMBER
            .matcher(plain)
            .replaceAll(number -> GAP.matcher(number.group()).replaceAll(","));
    plain = Normalizer.normalize(plain, Normalizer.Form.NFKC);
    plain = DASH.matcher(plain).replaceAll("-");
    plain = DECIMAL_POINT.matcher(plain).replaceAll(".");
    plain = CJK_DATE.matcher(plain).replaceAll("$1-$2-$3 ");
    return UNSPACED.matcher(plain).replaceAll(" $0 ");
  }
}
