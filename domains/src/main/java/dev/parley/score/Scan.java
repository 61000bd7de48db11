package dev.parley.score;

import java.util.Arrays;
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
  private final int[] places;
  private final IntPredicate canStart;
  private int tried;
  private int end;

  /** Tries those of the {@link #places} at which {@code canStart} holds. */
  Scan(Pattern pattern, String text, int[] places, IntPredicate canStart) {
    this.text = text;
    this.matcher = pattern.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
    this.places = places;
    this.canStart = canStart;
  }

  /** Moves to the next match, which is never empty. */
  boolean find() {
    while (tried < places.length) {
      int at = places[tried++];
      if (at >= end && canStart.test(at) && matcher.region(at, text.length()).lookingAt()) {
        end = matcher.end();
        return true;
      }
    }
    return false;
  }

  Matcher match() {
    return matcher;
  }

  /** Every place that has a digit, or one of these beginnings. */
  static int[] places(String text, Beginnings words) {
    int[] places = new int[text.length()];
    int count = 0;
    for (int at = 0; at < places.length; at++) {
      if (isDigit(text.charAt(at)) || words.oneIsAt(text, at)) {
        places[count++] = at;
      }
    }
    return Arrays.copyOf(places, count);
  }

  static boolean startsDigits(String text, int at) {
    return isDigit(text.charAt(at)) && (at == 0 || !isDigit(text.charAt(at - 1)));
  }

  static boolean followsLetter(String text, int at) {
    return at > 0 && text.charAt(at - 1) >= 'a' && text.charAt(at - 1) <= 'z';
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }
}
