package dev.parley.io;

import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** The hidden files and folders that hold what is still being written. */
final class Partials {
  private static final Pattern NAME = Pattern.compile("\\.parley-(\\d{1,18})-\\w+\\.partial");

  /** Tells apart two processes with one id, as in two containers. */
  private static final long PROCESS = ThreadLocalRandom.current().nextLong();

  private Partials() {}

  /** A thread gets the same name each time, as Java never forgets a file to delete on exit. */
  static Path pathFor(Path folder, Path target) {
    String writer = Digests.sha256(PROCESS + " " + Thread.currentThread().getId() + " " + target);
    return folder.resolve(
        ".parley-" + ProcessHandle.current().pid() + "-" + writer.substring(0, 16) + ".partial");
  }

  /** Makes the folder, and clears it of what killed processes left. */
  static void prepare(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
      return;
    }
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        Matcher name = NAME.matcher(String.valueOf(child.getFileName()));
        if (name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          discard(child);
        }
      }
    } catch (AccessDeniedException unlisted) {
      // A folder may take files and yet not show them.
    }
  }

  /** Ctrl-C is an exit too. */
  static void discardOnExit(Path file) {
    try {
      file.toFile().deleteOnExit();
    } catch (IllegalStateException exiting) {
      throw new BadInputException(ShutdownHook.INTERRUPTED, exiting);
    }
  }

  static void discard(Path partial) {
    try {
      PathUtils.delete(partial);
    } catch (IOException | UncheckedIOException left) {
      // It is hidden, and a later write to its folder tries again.
    }
  }
}
