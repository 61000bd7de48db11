package dev.parley.engine.store;

import dev.parley.io.WholeFiles;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Reads {@code transcripts.jsonl} by the offsets that episodes hold. Git and editors on Windows may
 * add a carriage return to each line and a byte-order mark, which move every line.
 */
final class Transcripts implements AutoCloseable {
  private static final byte[] MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final Path file;
  private final JsonLines<RunFolder.Messages> lines;

  /** For each byte that was added, the offset as written from which it moves the lines. */
  private final long[] added;

  Transcripts(Path file) {
    this.file = file;
    try {
      this.added = wasConverted(file) ? copy(file, OutputStream.nullOutputStream()) : new long[0];
    } catch (IOException e) {
      throw WholeFiles.unreadable(file, e);
    }
    this.lines = new JsonLines<>(file, RunFolder.Messages.class);
  }

  List<Message> of(Episode episode) {
    long written = episode.transcriptAt();
    // Entries are doubled and odd, so that none equals the key and the search counts those before.
    long moved = -Arrays.binarySearch(added, 2 * written) - 1L;
    RunFolder.Messages found = lines.at(written + moved);
    if (!found.taskId().equals(episode.taskId()) || found.trial() != episode.trial()) {
      throw new BadInputException(
          "%s has been edited: trial %s of %s is not at byte %s."
              .formatted(file, episode.trial(), episode.taskId(), written));
    }
    return found.messages();
  }

  /** Puts a converted file back as it was written, so that lines can be added to it. */
  static void restore(Path file) throws IOException {
    if (wasConverted(file)) {
      WholeFiles.replace(file, out -> copy(file, out));
    }
  }

  private static boolean wasConverted(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      if (skipMark(in)) {
        return true;
      }
      int next = in.read();
      while (next >= 0 && next != '\n' && next != '\r') {
        next = in.read();
      }
      return next == '\r';
    }
  }

  /** Copies all but the added bytes. JSON escapes a carriage return, so no other is in the file. */
  private static long[] copy(Path file, OutputStream out) throws IOException {
    LongStream.Builder added = LongStream.builder();
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      if (skipMark(in)) {
        added.add(-1).add(-1).add(-1);
      }
      long written = 0;
      byte[] block = new byte[1 << 16];
      for (int read = in.read(block); read > 0; read = in.read(block)) {
        int kept = 0;
        for (int i = 0; i < read; i++) {
          if (block[i] == '\r') {
            added.add(2 * (written + kept) + 1);
          } else {
            block[kept++] = block[i];
          }
        }
        out.write(block, 0, kept);
        written += kept;
      }
    }
    return added.build().toArray();
  }

  private static boolean skipMark(InputStream in) throws IOException {
    in.mark(MARK.length);
    boolean marked = Arrays.equals(in.readNBytes(MARK.length), MARK);
    if (!marked) {
      in.reset();
    }
    return marked;
  }

  @Override
  public void close() {
    lines.close();
  }
}
