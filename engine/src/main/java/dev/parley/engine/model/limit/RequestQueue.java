package dev.parley.engine.model.limit;

import java.util.ArrayDeque;
import java.util.Deque;
import org.HdrHistogram.Histogram;

/** The queue, limit and figures of one server, shared by every role and lane that uses it. */
public final class RequestQueue {
  private static final long MAX_PACED_MILLIS = 2_000;

  /** A request in the queue. */
  public interface Waiter {
    /** Called on any thread. The slot must be released through {@link #leave}. */
    void admit(long delayMillis);
  }

  /** How an admitted request ended. */
  public enum End {
    ANSWERED,
    REFUSED,
    FAILED,
    UNSENT
  }

  private final String name;
  private final ConcurrencyLimit limit;
  private final Delays delays;
  private final double spacingMillis;
  private final Deque<Waiter> retries = new ArrayDeque<>();
  private final Deque<Waiter> fresh = new ArrayDeque<>();
  private final Histogram latency = new Histogram(2);
  private int inFlight;
  private int peakInFlight;
  private long requests;
  private long refused;
  private long failed;
  private double nextStart;
  private boolean paused;
  private volatile int currentLimit;

  public RequestQueue(
      String name, ConcurrencyLimit limit, double requestsPerMinute, Delays delays) {
    this.name = name;
    this.limit = limit;
    this.delays = delays;
    this.spacingMillis = 60_000 / requestsPerMinute;
    this.currentLimit = limit.value();
    this.nextStart = (double) delays.now();
  }

  public void enter(Waiter waiter, boolean isRetry) {
    synchronized (this) {
      (isRetry ? retries : fresh).add(waiter);
    }
    admitWaiters();
  }

  /**
   * Releases a request's slot.
   *
   * @param millis an answer's latency, or the wait that follows a refusal
   */
  public void leave(End end, long millis) {
    synchronized (this) {
      inFlight--;
      requests += end == End.UNSENT ? 0 : 1;
      switch (end) {
        case ANSWERED -> answered(millis);
        case REFUSED -> refused(millis);
        case FAILED -> failed++;
        case UNSENT -> {}
      }
      currentLimit = limit.value();
    }
    admitWaiters();
  }

  private void answered(long millis) {
    latency.recordValue(millis);
    if (paused) {
      paused = false;
      limit.reopened();
    }
    limit.answered(delays.now());
  }

  private void refused(long waitMillis) {
    refused++;
    long now = delays.now();
    if (limit.refused(inFlight, now) && inFlight == 0) {
      paused = true;
      nextStart = Math.max(nextStart, (double) (now + waitMillis));
    }
  }

  private void admitWaiters() {
    while (true) {
      Waiter waiter;
      long delay;
      synchronized (this) {
        waiter = inFlight >= limit.value() ? null : (retries.isEmpty() ? fresh : retries).poll();
        if (waiter == null) {
          return;
        }
        peakInFlight = Math.max(peakInFlight, ++inFlight);
        limit.sent();
        delay = nextDelay();
      }
      waiter.admit(delay);
    }
  }

  private long nextDelay() {
    long now = delays.now();
    double start = Math.max(nextStart, (double) now);
    nextStart = start + spacingMillis;
    long delay = (long) (start - now);
    if (!paused && delay > Math.max(MAX_PACED_MILLIS, 2 * spacingMillis)) {
      limit.shrink();
      currentLimit = limit.value();
    }
    return delay;
  }

  public int limit() {
    return currentLimit;
  }

  public synchronized ServerStats report() {
    return new ServerStats(
        name,
        requests,
        refused,
        failed,
        inFlight,
        peakInFlight,
        limit.value(),
        latency.getValueAtPercentile(50),
        latency.getValueAtPercentile(90),
        latency.getValueAtPercentile(99),
        latency.getMaxValue());
  }
}
