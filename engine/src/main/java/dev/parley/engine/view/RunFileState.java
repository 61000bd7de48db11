package dev.parley.engine.view;

import dev.parley.value.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The size and age of a run's files, which change whenever the run does. */
record RunFileState(long bytes, Instant modified) {
  /** Refuses a run that is, or holds, a link to somewhere outside {@code root}. */
  static RunFileState of(Path run, Path root) {
    long bytes = 0;
    Instant modified = Instant.EPOCH;
    try (Stream<Path> files = Files.walk(inside(run, root), 2, FileVisitOption.FOLLOW_LINKS)) {
      for (Iterator<Path> each = files.iterator(); each.hasNext(); ) {
        Path file = each.next();
        if (!Files.exists(file)) {
          continue; // A writer has just renamed it.
        }
        BasicFileAttributes about =
            Files.readAttributes(inside(file, root), BasicFileAttributes.class);
        if (about.isRegularFile()) {
          bytes += about.size();
          modified = Collections.max(List.of(modified, about.lastModifiedTime().toInstant()));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(run + " cannot be read: " + e.getMessage() + ".", e);
    }
    return new RunFileState(bytes, modified);
  }

  private static Path inside(Path path, Path root) throws IOException {
    Path real = path.toRealPath();
    if (!real.startsWith(root)) {
      throw new BadInputException(
          root.relativize(path) + " is a link to somewhere outside " + root + ".");
    }
    return real;
  }
}
