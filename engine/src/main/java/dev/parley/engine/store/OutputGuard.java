package dev.parley.engine.store;

import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps a command's output from replacing a file of any run, by whatever path or link. */
public final class OutputGuard {
  /** What a run's folder may hold beside its own files. */
  private static final Pattern ADDED = Pattern.compile("\\.lock|reader\\.jsonl|judgements");

  private OutputGuard() {}

  /**
   * Refuses a file that is part of a run.
   *
   * @param read the runs that the command reads, which may be another program's
   */
  public static void requireNoPartOfRun(Path file, List<? extends StoredRun> read) {
    boolean exists = Files.isRegularFile(file);
    Path real = exists ? real(file) : file;
    if (exists ? isTaken(real, read) : RunFolder.owns(file)) {
      throw new BadInputException(file + " is part of a run. Choose another file.");
    }
  }

  private static boolean isTaken(Path real, List<? extends StoredRun> read) {
    return Stream.iterate(real, Objects::nonNull, Path::getParent).anyMatch(OutputGuard::isPart)
        || read.stream().anyMatch(run -> isImportedFrom(real, run));
  }

  private static boolean isImportedFrom(Path real, StoredRun run) {
    Path source = real(run.path());
    return run instanceof ImportedRun
        && (real.equals(source) || (real.startsWith(source) && real.toString().endsWith(".json")));
  }

  private static boolean isPart(Path path) {
    String name = String.valueOf(path.getFileName());
    Path folder = path.resolveSibling("");
    return RunFolder.owns(path)
        || (ADDED.matcher(name).matches() && RunFolder.isAt(folder))
        || name.endsWith(".judgements")
        || ImportedRun.formatOf(Files.isDirectory(path) ? folder : path)
            .filter(format -> format.owns(path))
            .isPresent();
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw WholeFiles.unreadable(path, e);
    }
  }
}
