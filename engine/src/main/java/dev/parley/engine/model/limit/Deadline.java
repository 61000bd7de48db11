package dev.parley.engine.model.limit;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The time that a model has for one reply. Only attempts that get no answer use it up. */
public final class Deadline {
  private static final long NONE = Long.MAX_VALUE;

  /** The least that a busy server gets to show that it is alive. */
  private static final long CHECK_MILLIS = 30_000;

  private final long limitMillis;
  private long usedMillis;

  /** {@code limit} is null for none. */
  public Deadline(@Nullable Duration limit) {
    this.limitMillis = limit == null ? NONE : Math.max(1, limit.toMillis());
  }

  public boolean isSet() {
    return limitMillis != NONE;
  }

  /** How long the next attempt may take, given its own limit. */
  public long cap(long attemptMillis) {
    return Math.min(attemptMillis, limitMillis - usedMillis);
  }

  /** Counts an attempt with this limit that ran out, and says whether no time is left. */
  public boolean passesAfter(long attemptMillis) {
    usedMillis += cap(attemptMillis);
    return usedMillis >= limitMillis;
  }

  /** For the request that tells a dead server from a model that hangs. */
  public Deadline forCheck() {
    return new Deadline(Duration.ofMillis(Math.max(CHECK_MILLIS, limitMillis)));
  }

  public long usedMillis() {
    return usedMillis;
  }
}
