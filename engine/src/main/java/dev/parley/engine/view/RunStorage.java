package dev.parley.engine.view;

import dev.parley.engine.choose.Choice;
import dev.parley.engine.store.RunFinder;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * The runs under one folder. A name from a request is only ever looked up among those found here,
 * and never becomes a path. Safe on any thread.
 */
final class RunStorage {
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
    Map<String, Path> found = RunFinder.under(root);
    runs.keySet().retainAll(found.keySet());
    found.forEach((name, path) -> runs.computeIfAbsent(name, n -> new WatchedRun(n, path, root)));
    return List.copyOf(runs.values());
  }

  /** The folders in which {@code choose} has put its candidates' runs, by name. */
  Map<String, Path> choices() {
    Map<String, Path> found = new TreeMap<>();
    for (WatchedRun run : runs()) {
      Path folder = run.path().resolveSibling("");
      if (folder.startsWith(root) && Choice.isAt(folder)) {
        int slash = run.name().lastIndexOf('/');
        found.put(
            slash < 0 ? String.valueOf(root.getFileName()) : run.name().substring(0, slash),
            folder);
      }
    }
    return found;
  }

  /**
   * A text that changes whenever a run appears, goes, grows, starts or stops, or a choice moves.
   */
  String stamp() {
    return Digests.sha256(
        readable(run -> Optional.of(run.name() + run.fileState() + run.isActive())).toString()
            + choices().values().stream()
                .map(folder -> folder.resolve(Choice.FILE).toFile().lastModified())
                .toList());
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
}
