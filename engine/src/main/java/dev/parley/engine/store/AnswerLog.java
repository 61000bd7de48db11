package dev.parley.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.Reply;
import dev.parley.io.StoredFormat;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The journal of a model's answers to questions that stand alone, such as a judge's. One process
 * holds it at a time. An answer is found again by a key that covers all that was asked.
 */
public final class AnswerLog implements AutoCloseable {
  private static final StoredFormat<Line> FORMAT = StoredFormat.of(Line.class, 1);

  private record Line(int formatVersion, String key, Reply reply) {}

  private final Path file;
  private final FileChannel channel;
  private final JsonLines<ObjectNode> lines;
  private final Map<String, Long> offsets = new HashMap<>();
  private BigDecimal spent = BigDecimal.ZERO;

  private AnswerLog(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
    this.lines = new JsonLines<>(file, ObjectNode.class);
  }

  /** Opens or starts the file, cutting a torn last line. */
  public static AnswerLog open(Path file) {
    try {
      Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      AnswerLog log =
          new AnswerLog(
              file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
      try {
        log.takeUp();
        return log;
      } catch (IOException | RuntimeException e) {
        log.close();
        throw e;
      }
    } catch (IOException e) {
      throw WholeFiles.unwritable(file, e);
    }
  }

  private void takeUp() throws IOException {
    long intact =
        lines.forEach(
            (json, offset) -> {
              Line line = read(json, offset);
              offsets.put(line.key(), offset);
              charge(line.reply());
            });
    boolean unended = JsonLines.wholeLines(file) < intact;
    // Closing any channel of a file gives up the process's locks on it, so this comes last.
    if (!RunLock.acquire(channel)) {
      throw new BadInputException(
          file + " is in use by another process. Let that one finish, or stop it.");
    }
    channel.truncate(intact).position(intact);
    if (unended) {
      channel.write(ByteBuffer.wrap(new byte[] {'\n'}));
    }
  }

  /** An answer that was there when the file was opened. */
  public Optional<Reply> find(String key) {
    return Optional.ofNullable(offsets.get(key))
        .map(offset -> read(lines.at(offset), offset).reply());
  }

  private Line read(ObjectNode json, long offset) {
    return FORMAT.read(file + ", in the line at byte " + offset, json);
  }

  /** Returns once the answer would survive the death of this process. */
  public void append(String key, Reply reply) {
    ByteBuffer line = UTF_8.encode(Json.text(new Line(FORMAT.version(), key, reply)) + "\n");
    try {
      while (line.hasRemaining()) {
        channel.write(line);
      }
    } catch (IOException e) {
      throw WholeFiles.unwritable(file, e);
    }
    charge(reply);
  }

  /** The known cost of every answer in the file, in US dollars. */
  public BigDecimal spent() {
    return spent;
  }

  private void charge(Reply reply) {
    spent = spent.add(requireNonNullElse(reply.cost(), BigDecimal.ZERO));
  }

  @Override
  public void close() {
    try (channel;
        lines) {
      channel.force(false);
    } catch (IOException e) {
      throw WholeFiles.unwritable(file, e);
    }
  }
}
