package dev.parley.engine.view;

import dev.parley.engine.board.Leaderboard;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The leaderboard of the viewer's runs, rebuilt only when one of them has changed. */
final class LeaderboardCache {
  private final RunStorage storage;
  private Map<WatchedRun, RunFileState> madeFrom = Map.of();
  private @Nullable Leaderboard board;

  LeaderboardCache(RunStorage storage) {
    this.storage = storage;
  }

  synchronized Leaderboard current() {
    Map<WatchedRun, RunFileState> now = new LinkedHashMap<>();
    for (WatchedRun run : storage.readable(run -> Optional.of(run.summary()).map(whole -> run))) {
      now.put(run, run.fileState());
    }
    if (board == null || !now.equals(madeFrom)) {
      board = Leaderboard.of(now.keySet().stream().map(WatchedRun::copy).toList());
      madeFrom = now;
    }
    return board;
  }

  /** Its page, with links to the runs. */
  synchronized String html() {
    Leaderboard current = current();
    Map<Path, Leaderboard.RunLink> links = new HashMap<>();
    for (WatchedRun run : madeFrom.keySet()) {
      links.put(run.stored().path(), new Leaderboard.RunLink(run.name(), Links.run(run.name())));
    }
    return current.servedHtml(List.of("/leaderboard.csv", "/leaderboard.json"), links);
  }
}
