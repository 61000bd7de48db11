package dev.parley.engine.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.engine.store.RunFolder;
import dev.parley.value.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The runs under one folder. A name from a request is only ever looked up among those found here,
 * and never becomes a path. Safe on any thread.
 */
final class RunStorage {
  private static final int DEPTH = 3;
  private static final int HEAD_BYTES = 1 << 16;

  /** How many runs keep their index and data in memory. */
  private static final int OPEN_RUNS = 3;

  private final Path root;
  private final Executor background;
  private final Map<String, WatchedRun> runs = new TreeMap<>();
  private final Deque<WatchedRun> recent = new ArrayDeque<>();

  /** {@code root} is a folder of runs, or a single run. */
  RunStorage(Path root, Executor background) {
    try {
      this.root = root.toRealPath();
    } catch (IOException e) {
      throw new BadInputException(
          "There is no folder at " + root + ". Name one that holds runs, or start a run first.", e);
    }
    this.background = background;
  }

  Path root() {
    return root;
  }

  /** Looks through the folder again. */
  synchronized List<WatchedRun> runs() {
    Map<String, Path> found = new HashMap<>();
    if (Files.isRegularFile(root) || isRun(root)) {
      found.put(String.valueOf(root.getFileName()), root);
    } else {
      collect(root, DEPTH, found);
    }
    runs.keySet().retainAll(found.keySet());
    found.forEach((name, path) -> runs.computeIfAbsent(name, n -> new WatchedRun(n, path, root)));
    return List.copyOf(runs.values());
  }

  WatchedRun named(String name) {
    return runs().stream()
        .filter(run -> run.name().equals(name))
        .findFirst()
        .orElseThrow(() -> HttpError.notFound("There is no run named " + name + "."));
  }

  /** The run's index, brought up to date. Those used longest ago are dropped to make room. */
  EpisodeIndex index(WatchedRun run) {
    Optional<WatchedRun> oldest;
    synchronized (this) {
      recent.remove(run);
      recent.addFirst(run);
      oldest = recent.size() > OPEN_RUNS ? Optional.of(recent.removeLast()) : Optional.empty();
    }
    oldest.ifPresent(WatchedRun::dropIndex);
    return run.index(background);
  }

  /** The runs that can be read. The list of runs says what is wrong with the others. */
  <T> List<T> readable(Function<WatchedRun, Optional<T>> reading) {
    List<T> found = new ArrayList<>();
    for (WatchedRun run : runs()) {
      try {
        reading.apply(run).ifPresent(found::add);
      } catch (BadInputException reportedOnTheList) {
        // One damaged run must not hide the others.
      }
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
