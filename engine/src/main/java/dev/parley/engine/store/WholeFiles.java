package dev.parley.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.value.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file so that it is there in full or not at all. */
public final class WholeFiles {
  /** What goes into a file. It may close the stream. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFiles() {}

  public static void replace(Path file, String text) {
    replace(file, out -> out.write(text.getBytes(UTF_8)));
  }

  public static void replace(Path file, Content content) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        write(file, content); // A pipe or a terminal must not be replaced.
        return;
      }
      Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      Path partial = target.resolveSibling("." + target.getFileName() + ".partial");
      Files.createDirectories(requireNonNull(target.getParent()));
      try {
        write(partial, content);
        try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
          written.force(false);
        }
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw unwritable(file, e);
    }
  }

  private static void write(Path file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
      content.writeTo(out);
    }
  }

  static BadInputException unwritable(Path file, IOException e) {
    return new BadInputException(file + " cannot be written: " + reason(e) + ".", e);
  }

  static BadInputException unreadable(Path file, IOException e) {
    return new BadInputException(file + " cannot be read: " + reason(e) + ".", e);
  }

  private static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (e instanceof FileAlreadyExistsException blocked) {
      return blocked.getFile() + " is not a folder";
    }
    return String.valueOf(
        e instanceof FileSystemException named ? named.getReason() : e.getMessage());
  }
}
