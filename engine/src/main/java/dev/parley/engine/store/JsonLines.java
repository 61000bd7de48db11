package dev.parley.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.ObjLongConsumer;

/** Reads an append-only file of one JSON value a line, whose last line may be torn. */
public final class JsonLines<T> implements AutoCloseable {
  private static final int MAX_LINE_BYTES = 512 << 20;

  private final Path file;
  private final ObjectReader reader;
  private final FileChannel channel;

  /** Holds the file's bytes from {@code windowStart}, of which {@code filled} have been read. */
  private byte[] window = new byte[1 << 16];

  private long windowStart;
  private int filled;

  /** The place in the window of the next line. */
  private int from;

  public JsonLines(Path file, Class<T> type) {
    this.file = file;
    this.reader =
        JsonInput.MAPPER
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            // A new run's files are empty, and learning to read a type takes a while.
            .without(DeserializationFeature.EAGER_DESERIALIZER_FETCH)
            .forType(type);
    try {
      this.channel = FileChannel.open(file);
    } catch (IOException e) {
      throw WholeFiles.unreadable(file, e);
    }
  }

  /**
   * Gives each value with its line's offset, and returns how many bytes of the file are intact. The
   * action rejects a line with an {@link IllegalArgumentException}.
   */
  public long forEach(ObjLongConsumer<T> action) {
    return forEachFrom(0, action);
  }

  /** The same, beginning with the line at {@code start}. */
  long forEachFrom(long start, ObjLongConsumer<T> action) {
    seek(start);
    // A line that has no end yet is the last, whatever is written after it.
    boolean whole = true;
    for (int end = lineEnd(); end > from; end = whole ? lineEnd() : from) {
      long offset = windowStart + from;
      int first = from;
      whole = window[end - 1] == '\n';
      from = end;
      try {
        if (end - first > 2 || !new String(window, first, end - first, UTF_8).isBlank()) {
          action.accept(valueOf(first, end), offset);
        }
      } catch (IOException e) {
        if (!whole || lineEnd() == from) {
          return offset;
        }
        throw damaged(offset, e);
      } catch (IllegalArgumentException e) {
        throw new BadInputException(
            file + ", line " + lineAt(offset) + ": " + e.getMessage() + ".", e);
      }
    }
    return windowStart + from;
  }

  /** The value of the line that starts at this offset. */
  T at(long offset) {
    seek(offset);
    try {
      int end = lineEnd();
      return valueOf(from, end);
    } catch (IOException e) {
      throw damaged(offset, e);
    }
  }

  /** How many bytes of a file are whole lines, whatever they hold. */
  static long wholeLines(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer block = ByteBuffer.allocate(1 << 16);
      for (long end = channel.size(); end > 0; ) {
        long start = Math.max(0, end - block.capacity());
        int read = channel.read(block.clear().limit((int) (end - start)), start);
        for (int i = read - 1; i >= 0; i--) {
          if (block.get(i) == '\n') {
            return start + i + 1;
          }
        }
        end = start;
      }
      return 0;
    }
  }

  private long lineAt(long offset) {
    seek(0);
    long line = 1;
    for (int end = lineEnd(); end > from && windowStart + end <= offset; end = lineEnd()) {
      from = end;
      line++;
    }
    return line;
  }

  private T valueOf(int start, int end) throws IOException {
    T value = reader.readValue(window, start, end - start);
    if (value == null) {
      throw new IOException("it is null");
    }
    return value;
  }

  private void seek(long offset) {
    if (offset >= windowStart && offset <= windowStart + filled) {
      from = (int) (offset - windowStart);
    } else {
      windowStart = Math.max(0, offset);
      filled = 0;
      from = 0;
    }
  }

  /** Where the next line ends in the window, after its newline if it has one. */
  private int lineEnd() {
    int searched = 0;
    do {
      byte[] bytes = window;
      for (int i = from + searched; i < filled; i++) {
        if (bytes[i] == '\n') {
          return i + 1;
        }
      }
      searched = filled - from;
    } while (readMore());
    return filled;
  }

  private boolean readMore() {
    System.arraycopy(window, from, window, 0, filled - from);
    windowStart += from;
    filled -= from;
    from = 0;
    if (filled == window.length) {
      if (filled >= MAX_LINE_BYTES) {
        throw new BadInputException(file + " has a line over the limit of 512 MiB.");
      }
      window = Arrays.copyOf(window, filled * 2);
    }
    try {
      int read =
          channel.read(
              ByteBuffer.wrap(window, filled, window.length - filled), windowStart + filled);
      filled += Math.max(0, read);
      return read > 0;
    } catch (IOException e) {
      throw WholeFiles.unreadable(file, e);
    }
  }

  private BadInputException damaged(long offset, IOException e) {
    // The parser saw one line, so its own count of lines means nothing.
    String cause =
        String.valueOf(JsonInput.explain("", e).getMessage()).replaceFirst("^, line \\d+", "");
    return new BadInputException(file + " is damaged at line " + lineAt(offset) + cause, e);
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw WholeFiles.unreadable(file, e);
    }
  }
}
