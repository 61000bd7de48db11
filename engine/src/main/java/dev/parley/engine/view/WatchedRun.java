package dev.parley.engine.view;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.stats.Score;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunLock;
import dev.parley.engine.store.StoredRun;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** One stored run, read again only when its files change. Safe on any thread. */
final class WatchedRun {
  /** Past this many episodes, scoring a growing run takes at most a fifth of the time. */
  private static final int LARGE = 10_000;

  private final String name;
  private final Path path;
  private final Path root;
  private @Nullable RunFileState opened;
  private @Nullable StoredRun stored;
  private @Nullable RunFileState scored;
  private @Nullable Score score;
  private Instant nextScoring = Instant.MIN;
  private @Nullable EpisodeIndex index;

  WatchedRun(String name, Path path, Path root) {
    this.name = name;
    this.path = path;
    this.root = root;
  }

  String name() {
    return name;
  }

  Path path() {
    return path;
  }

  RunFileState fileState() {
    return RunFileState.of(path, root);
  }

  boolean isActive() {
    return RunLock.isHeld(path);
  }

  synchronized StoredRun stored() {
    RunFileState now = fileState();
    if (stored == null || !now.equals(opened)) {
      stored = StoredRun.open(path.toString(), root);
      opened = now;
    }
    return stored;
  }

  synchronized RunSummary summary() {
    // Asked first, so that a run which ends meanwhile is not taken for one that stopped short.
    boolean active = isActive();
    StoredRun run = stored();
    RunFileState now = requireNonNull(opened);
    Instant start = Instant.now();
    if (score == null || (!now.equals(scored) && (!active || !start.isBefore(nextScoring)))) {
      score = Score.of(copy());
      scored = now;
      Duration took = Duration.between(start, Instant.now());
      nextScoring = score.scored() > LARGE ? start.plus(took.multipliedBy(5)) : Instant.MIN;
    }
    return new RunSummary(name, run.manifest(), score, active);
  }

  synchronized EpisodeIndex index(Executor background) {
    StoredRun run = stored();
    if (index == null || !index.continuesAs(run)) {
      dropIndex();
      index = new EpisodeIndex(copy(), background);
    }
    index.catchUp();
    return index;
  }

  synchronized void dropIndex() {
    if (index != null) {
      index.abandon();
      index = null;
    }
  }

  /**
   * A RunFolder caches its dataset. Callers that may load one get their own instance, so that the
   * memory is freed with it.
   */
  StoredRun copy() {
    StoredRun run = stored();
    return run instanceof RunFolder ? RunFolder.at(path) : run;
  }
}
