package dev.parley.engine.model;

import java.util.concurrent.ThreadLocalRandom;

/** One call's count of failed attempts, and how long to wait after each. */
final class Retries {
  /** Long enough to ride out a bad minute. */
  static final long PATIENCE_MILLIS = 90_000;

  /** A server that asks for a longer wait is as good as out of quota. */
  static final long MAX_WAIT_MILLIS = 300_000;

  private static final long FIRST_WAIT_MILLIS = 500;
  private static final long MAX_BACKOFF_MILLIS = 15_000;
  private static final int MIN_FAILURES = 8;
  private static final int MAX_TIMEOUTS = 3;
  private static final int MAX_ATTEMPTS = 100;

  private int attempts;
  private int failures;
  private int timeouts;
  private long firstFailure;

  int count() {
    return attempts;
  }

  /** Notes a failure and gives the wait before the next attempt, never less than was asked. */
  long failed(Fault fault, long now) {
    attempts++;
    if (fault.kind() != Fault.Kind.REFUSED && failures++ == 0) {
      firstFailure = now;
    }
    timeouts += fault.kind() == Fault.Kind.TIMEOUT ? 1 : 0;
    double chance = ThreadLocalRandom.current().nextDouble();
    long backoff = Math.min(MAX_BACKOFF_MILLIS, FIRST_WAIT_MILLIS << Math.min(attempts - 1, 10));
    long asked = fault.waitMillis();
    return Math.max(
        (long) (backoff * (1 + chance) / 2), asked + (long) (Math.min(asked / 4, 1000) * chance));
  }

  /** Refusals hardly count: they are about the crowd, and not about this request. */
  boolean areSpent(long now) {
    return attempts >= MAX_ATTEMPTS
        || timeouts >= MAX_TIMEOUTS
        || (failures >= MIN_FAILURES && now - firstFailure >= PATIENCE_MILLIS);
  }
}
