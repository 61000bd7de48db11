package dev.parley.engine.view;

import dev.parley.engine.store.Episode;
import java.util.Locale;

/** Whether a conversation passed, failed or went unscored. */
enum EpisodeStatus {
  FAILED,
  PASSED,
  ERRORED;

  static EpisodeStatus of(Episode episode) {
    if (!episode.isScored()) {
      return ERRORED;
    }
    return episode.isPassed() ? PASSED : FAILED;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
