package dev.parley.engine.model.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.value.Json;
import java.util.Arrays;

/** The growing bytes of a JSON array that is still open. Bytes once written never change. */
public final class JsonArrayBuffer {

  private byte[] bytes;
  private int size;

  public JsonArrayBuffer(String opening) {
    bytes = opening.getBytes(UTF_8);
    size = bytes.length;
  }

  public void add(JsonNode element) {
    add(Json.text(element));
  }

  /** Appends one element, or several, given as JSON text. */
  public void add(String json) {
    byte[] more = (bytes[size - 1] == '[' ? json : "," + json).getBytes(UTF_8);
    if (size + more.length > bytes.length) {
      bytes = Arrays.copyOf(bytes, size + more.length + Math.max(512, size / 2));
    }
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
  }

  public byte[] array() {
    return bytes;
  }

  public int size() {
    return size;
  }
}
