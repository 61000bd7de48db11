package dev.parley.engine.model.limit;

import dev.parley.engine.model.http.RequestError;
import java.util.concurrent.ThreadLocalRandom;

/** One call's count of failed attempts, and how long to wait after each. */
public final class RetryPolicy {
  /** How long a request is retried: enough to outlast an outage of a minute. */
  public static final long RETRY_FOR_MILLIS = 90_000;

  /** A longer Retry-After stops the run, as a spent quota does. */
  public static final long MAX_WAIT_MILLIS = 300_000;

  private static final long FIRST_WAIT_MILLIS = 500;
  private static final long MAX_BACKOFF_MILLIS = 15_000;
  private static final int MIN_FAILURES = 8;
  private static final int MAX_TIMEOUTS = 3;
  private static final int MAX_ATTEMPTS = 100;

  private int attempts;
  private int failures;
  private int timeouts;
  private long firstFailure;

  public int count() {
    return attempts;
  }

  /** Notes a failure and gives the wait before the next attempt, never less than was asked. */
  public long failed(RequestError error, long now) {
    attempts++;
    if (error.kind() != RequestError.Kind.RATE_LIMITED && failures++ == 0) {
      firstFailure = now;
    }
    timeouts += error.kind() == RequestError.Kind.TIMEOUT ? 1 : 0;
    double chance = ThreadLocalRandom.current().nextDouble();
    long backoff = Math.min(MAX_BACKOFF_MILLIS, FIRST_WAIT_MILLIS << Math.min(attempts - 1, 10));
    long asked = error.waitMillis();
    return Math.max(
        (long) (backoff * (1 + chance) / 2), asked + (long) (Math.min(asked / 4, 1000) * chance));
  }

  /** A 429 reflects the server's load, so it counts only toward the limit on attempts. */
  public boolean isExhausted(long now) {
    return attempts >= MAX_ATTEMPTS
        || timeouts >= MAX_TIMEOUTS
        || (failures >= MIN_FAILURES && now - firstFailure >= RETRY_FOR_MILLIS);
  }
}
