package dev.parley.score;

import java.util.List;

/** The first three letters of some lower-case words. */
final class Beginnings {
  private static final int LETTERS = 26;

  private final boolean[] known = new boolean[LETTERS * LETTERS * LETTERS];

  Beginnings(List<String> words) {
    words.forEach(word -> known[code(word, 0)] = true);
  }

  boolean oneIsAt(String text, int at) {
    int code = code(text, at);
    return code >= 0 && known[code];
  }

  /** Negative unless three letters start here. */
  private static int code(String text, int at) {
    int code = at + 3 <= text.length() ? 0 : -1;
    for (int i = at; code >= 0 && i < at + 3; i++) {
      int letter = text.charAt(i) - 'a';
      code = letter >= 0 && letter < LETTERS ? code * LETTERS + letter : -1;
    }
    return code;
  }
}
