package dev.parley.engine.stats;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.task.Task;
import java.util.List;

/** Counts episodes as they finish, so that a new run need not be read back to be scored. */
public final class LiveScore {
  private final ScoreTally tally;

  public LiveScore(Manifest manifest, List<Task> tasks) {
    this.tally = ScoreTally.ofReplayed(manifest, () -> tasks, true);
  }

  public void add(Episode episode) {
    tally.add(episode);
  }

  public Score score() {
    return tally.score();
  }
}
