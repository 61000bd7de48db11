package dev.parley.engine.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The growing bytes of a JSON array that is still open. Bytes once written never change. */
final class Elements {
  private static final byte[] QUOTE = {'"'};

  private byte[] bytes;
  private int size;

  Elements(String opening) {
    bytes = opening.getBytes(UTF_8);
    size = bytes.length;
  }

  /** Starts a new element, or several, with this JSON text. */
  Elements next(String json) {
    return bytes[size - 1] == '[' ? raw(json) : raw(",").raw(json);
  }

  Elements raw(String json) {
    return raw(json.getBytes(UTF_8));
  }

  private Elements raw(byte[] more) {
    if (size + more.length > bytes.length) {
      bytes = Arrays.copyOf(bytes, size + more.length + Math.max(512, size / 2));
    }
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
    return this;
  }

  Elements string(String text) {
    return raw(QUOTE).raw(Wire.escapedBytes(text)).raw(QUOTE);
  }

  byte[] array() {
    return bytes;
  }

  int size() {
    return size;
  }
}
