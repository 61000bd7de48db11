package dev.parley.engine.view;

import dev.parley.engine.board.Leaderboard;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The leaderboard of a shelf's runs, made again only when one of them has changed. */
final class ShelfBoard {
  private final Shelf shelf;
  private Map<WatchedRun, Stamp> madeFrom = Map.of();
  private @Nullable Leaderboard board;

  ShelfBoard(Shelf shelf) {
    this.shelf = shelf;
  }

  synchronized Leaderboard current() {
    Map<WatchedRun, Stamp> now = new LinkedHashMap<>();
    for (WatchedRun run : shelf.readable(run -> Optional.of(run.summary()).map(whole -> run))) {
      now.put(run, run.stamp());
    }
    if (board == null || !now.equals(madeFrom)) {
      board = Leaderboard.of(now.keySet().stream().map(WatchedRun::copy).toList());
      madeFrom = now;
    }
    return board;
  }
}
