package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Walks the lines of UTF-8 text without decoding them. */
final class Lines {
  private final byte[] text;
  private int start;
  private int end = -1;

  Lines(byte[] text) {
    this.text = text;
  }

  /** Moves to the next line, if there is one. */
  boolean next() {
    start = end + 1;
    end = indexOf(text, '\n', start);
    return start < text.length;
  }

  int start() {
    return start;
  }

  boolean startsWith(byte[] prefix) {
    return holdsAt(text, start, prefix);
  }

  static boolean holdsAt(byte[] text, int at, byte[] part) {
    return at + part.length <= text.length
        && Arrays.equals(text, at, at + part.length, part, 0, part.length);
  }

  /** The text from here to the next quotation mark. */
  static String untilQuote(byte[] text, int from) {
    return new String(text, from, indexOf(text, '"', from) - from, UTF_8);
  }

  /** The end of the text if the character does not follow. */
  static int indexOf(byte[] text, char wanted, int from) {
    int at = from;
    while (at < text.length && text[at] != wanted) {
      at++;
    }
    return at;
  }
}
