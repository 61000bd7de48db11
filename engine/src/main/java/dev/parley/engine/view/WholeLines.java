package dev.parley.engine.view;

import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Reads lines by their offsets from a file that another process may be adding to. */
final class WholeLines implements AutoCloseable {
  private static final int MAX_LINE_BYTES = 512 << 20;

  private final Path file;
  private final FileChannel channel;
  private ByteBuffer window = ByteBuffer.allocate(1 << 16).limit(0);
  private long start;

  WholeLines(Path file) {
    this.file = file;
    try {
      this.channel = FileChannel.open(file);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** The line with its newline; empty if it has not all been written. */
  byte[] at(long offset) {
    byte[] line = buffered(offset);
    while (line.length == 0) {
      fill(offset);
      line = buffered(offset);
      if (line.length > 0 || window.limit() < window.capacity()) {
        break;
      }
      if (window.capacity() >= MAX_LINE_BYTES) {
        throw new BadInputException(file + " has a line over the limit of 512 MiB.");
      }
      window = ByteBuffer.allocate(window.capacity() * 2);
    }
    return line;
  }

  private byte[] buffered(long offset) {
    if (offset >= start && offset < start + window.limit()) {
      int from = (int) (offset - start);
      for (int end = from; end < window.limit(); end++) {
        if (window.get(end) == '\n') {
          byte[] line = new byte[end + 1 - from];
          window.get(from, line);
          return line;
        }
      }
    }
    return new byte[0];
  }

  private void fill(long offset) {
    start = Math.max(0, offset);
    window.clear();
    try {
      int count;
      do {
        count = channel.read(window, start + window.position());
      } while (count > 0);
    } catch (IOException e) {
      throw unreadable(e);
    }
    window.flip();
  }

  private BadInputException unreadable(IOException e) {
    return new BadInputException(file + " cannot be read.", e);
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }
}
