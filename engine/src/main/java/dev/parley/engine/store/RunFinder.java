package dev.parley.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the runs and results files in a folder, up to three levels down. */
public final class RunFinder {
  private static final int DEPTH = 3;
  private static final int HEAD_BYTES = 1 << 16;

  private final Path root;

  private RunFinder(Path root) {
    this.root = root;
  }

  /** By their paths from {@code folder}, which may itself be a run. */
  public static Map<String, Path> under(Path folder) {
    Path root;
    try {
      root = folder.toRealPath();
    } catch (IOException gone) {
      return Map.of();
    }
    RunFinder finder = new RunFinder(root);
    Map<String, Path> found = new TreeMap<>();
    if (Files.isRegularFile(root) || finder.isRun(root)) {
      found.put(String.valueOf(root.getFileName()), root);
    } else {
      finder.collect(root, DEPTH, found);
    }
    return found;
  }

  private void collect(Path folder, int depth, Map<String, Path> found) {
    for (Path child : children(folder)) {
      if (isRun(child)) {
        found.put(root.relativize(child).toString().replace(File.separatorChar, '/'), child);
      } else if (depth > 1 && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        collect(child, depth - 1, found);
      }
    }
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.filter(path -> !String.valueOf(path.getFileName()).startsWith(".")).toList();
    } catch (IOException | UncheckedIOException goneOrForbidden) {
      return List.of();
    }
  }

  private boolean isRun(Path path) {
    return Files.isDirectory(path)
        ? RunFolder.isAt(path) || isResults(path.resolve("results.json"))
        : isResults(path);
  }

  /** Tells a results file from other JSON by a field that it has near its start. */
  private boolean isResults(Path file) {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".json") || !Files.isRegularFile(file)) {
      return false;
    }
    try {
      if (!file.toRealPath().startsWith(root)) {
        return false;
      }
      try (InputStream in = Files.newInputStream(file)) {
        String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
        return head.contains("\"agent_info\"") || head.contains("\"simulations\"");
      }
    } catch (IOException unreadable) {
      return false;
    }
  }
}
