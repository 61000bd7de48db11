package dev.parley.engine.stats;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;

/** Counts episodes as they finish, so that a new run need not be read back to be scored. */
public final class LiveScore {
  private final Tally tally;

  public LiveScore(Manifest manifest) {
    this.tally = Tally.ofReplayed(manifest, true);
  }

  public void add(Episode episode) {
    tally.add(episode);
  }

  public Score score() {
    return tally.score();
  }
}
