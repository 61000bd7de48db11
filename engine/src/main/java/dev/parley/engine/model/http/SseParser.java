package dev.parley.engine.model.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.function.Consumer;

/** Splits server-sent events, however the network has cut them. */
public final class SseParser {
  private final Consumer<byte[]> onData;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final ByteArrayOutputStream data = new ByteArrayOutputStream();
  private boolean afterReturn;

  public SseParser(Consumer<byte[]> onData) {
    this.onData = onData;
  }

  public void accept(byte[] chunk) {
    int start = 0;
    for (int i = 0; i < chunk.length; i++) {
      byte next = chunk[i];
      if (next == '\n' || next == '\r') {
        line.write(chunk, start, i - start);
        start = i + 1;
        if (next == '\r' || !afterReturn) {
          endLine();
        }
      }
      afterReturn = next == '\r';
    }
    line.write(chunk, start, chunk.length - start);
  }

  /** The bytes of an event that has not ended yet. */
  int pending() {
    return line.size() + data.size();
  }

  /** Some servers leave out the blank line after the last event. */
  public void end() {
    endLine();
    endLine();
  }

  private void endLine() {
    byte[] bytes = line.toByteArray();
    line.reset();
    int name = "data:".length();
    if (bytes.length == 0 && data.size() > 0) {
      byte[] event = data.toByteArray();
      data.reset();
      onData.accept(event);
    } else if (bytes.length >= name && new String(bytes, 0, name, UTF_8).equals("data:")) {
      data.write(bytes, name, bytes.length - name);
      data.write('\n');
    }
  }
}
