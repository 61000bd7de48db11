package dev.parley.score;

import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a pattern's matches as {@link Matcher#find} does, but tries only where one can start. The
 * patterns here open with look-behinds and long lists of words, which are slow to try everywhere.
 */
final class Scan {
  private final String text;
  private final Matcher matcher;
  private final IntPredicate canStart;
  private int next;

  Scan(Pattern pattern, String text, IntPredicate canStart) {
    this.text = text;
    this.matcher = pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
    this.canStart = canStart;
  }

  /** Moves to the next match, which is never empty. */
  boolean find() {
    for (; next < text.length(); next++) {
      if (canStart.test(next) && matcher.region(next, text.length()).lookingAt()) {
        next = matcher.end();
        return true;
      }
    }
    return false;
  }

  Matcher match() {
    return matcher;
  }

  static boolean startsDigits(String text, int at) {
    return isDigit(text.charAt(at)) && (at == 0 || !isDigit(text.charAt(at - 1)));
  }

  /** Whether the three characters here are one of these, of which each takes four in the list. */
  static boolean startsOneOf(String beginnings, String text, int at) {
    char first = text.charAt(at);
    for (int place = beginnings.indexOf(first);
        first != ' ' && place >= 0;
        place = beginnings.indexOf(first, place + 1)) {
      if (place % 4 == 0 && text.regionMatches(at, beginnings, place, 3)) {
        return true;
      }
    }
    return false;
  }

  static boolean followsLetter(String text, int at) {
    return at > 0 && text.charAt(at - 1) >= 'a' && text.charAt(at - 1) <= 'z';
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }
}
