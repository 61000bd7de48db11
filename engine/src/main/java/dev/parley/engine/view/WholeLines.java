package dev.parley.engine.view;

import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads lines by their offsets from a file that another process may be adding to. */
final class WholeLines implements AutoCloseable {
  private static final int MAX_LINE_BYTES = 512 << 20;

  private final Path file;
  private final FileChannel channel;

  /** Holds the file's bytes from {@code start}, of which {@code filled} have been read. */
  private byte[] window = new byte[1 << 16];

  private long start;
  private int filled;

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
      if (line.length > 0 || filled < window.length) {
        break;
      }
      if (window.length >= MAX_LINE_BYTES) {
        throw new BadInputException(file + " has a line over the limit of 512 MiB.");
      }
      window = new byte[window.length * 2];
    }
    return line;
  }

  private byte[] buffered(long offset) {
    if (offset >= start && offset < start + filled) {
      int from = (int) (offset - start);
      for (int end = from; end < filled; end++) {
        if (window[end] == '\n') {
          return Arrays.copyOfRange(window, from, end + 1);
        }
      }
    }
    return new byte[0];
  }

  private void fill(long offset) {
    start = Math.max(0, offset);
    ByteBuffer into = ByteBuffer.wrap(window);
    try {
      int count;
      do {
        count = channel.read(into, start + into.position());
      } while (count > 0);
    } catch (IOException e) {
      throw unreadable(e);
    }
    filled = into.position();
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
