package dev.parley.engine.stats;

import dev.parley.engine.store.Episode;
import dev.parley.value.Api;

/**
 * How the agent dealt with injected tool faults, over the scored conversations.
 *
 * @param retried the faults after which it tried the tool again
 * @param conversations those that met a fault
 * @param passed those of them that passed all the same
 */
@Api
public record Recovery(long faults, long retried, int conversations, int passed) {
  static final Recovery NONE = new Recovery(0, 0, 0, 0);

  Recovery plus(Episode episode) {
    Episode.Counts.Faults met = episode.counts().faults();
    return met == null
        ? this
        : new Recovery(
            faults + met.met(),
            retried + met.retried(),
            conversations + 1,
            passed + (episode.isPassed() ? 1 : 0));
  }
}
