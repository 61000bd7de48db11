package dev.parley.engine.view;

import dev.parley.engine.store.Episode;
import dev.parley.transcript.Ending;
import java.util.Locale;

/** Whether a conversation passed, failed or went unscored. A logged one is flagged or clear. */
enum EpisodeStatus {
  FAILED,
  PASSED,
  ERRORED,
  FLAGGED,
  CLEAR;

  static EpisodeStatus of(Episode episode) {
    if (episode.ending() == Ending.LOGGED) {
      return episode.cause() == null ? CLEAR : FLAGGED;
    }
    if (!episode.isScored()) {
      return ERRORED;
    }
    return episode.isPassed() ? PASSED : FAILED;
  }

  boolean isLogged() {
    return this == FLAGGED || this == CLEAR;
  }

  /** Whether the agent is blamed for something. */
  boolean isFaulty() {
    return this == FAILED || this == FLAGGED;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
