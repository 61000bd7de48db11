package dev.parley.engine.model;

import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.limit.RequestQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;

/** What all lanes know about one role's model: its quirks, and whether it is answering. */
final class EndpointState {
  private final RequestQueue origin;
  private volatile ServerQuirks quirks = ServerQuirks.NONE;
  private volatile int failuresInARow;
  private long failingSince;
  private final AtomicInteger rejectionsInARow = new AtomicInteger();
  private final AtomicLong answers = new AtomicLong();
  private final AtomicInteger inFlight = new AtomicInteger();

  EndpointState(RequestQueue origin) {
    this.origin = origin;
  }

  RequestQueue origin() {
    return origin;
  }

  ServerQuirks quirks() {
    return quirks;
  }

  synchronized void learn(UnaryOperator<ServerQuirks> lesson) {
    quirks = lesson.apply(quirks);
  }

  void sent() {
    inFlight.incrementAndGet();
  }

  void returned() {
    inFlight.decrementAndGet();
  }

  /** Whether the server may be working on some request now. */
  boolean isBusy() {
    return inFlight.get() > 0;
  }

  /** Counts a rejected request, and gives how many there have been since one was accepted. */
  int rejected() {
    return rejectionsInARow.incrementAndGet();
  }

  /** How many replies there have been. */
  long answers() {
    return answers.get();
  }

  void answered(boolean accepted) {
    if (accepted) {
      rejectionsInARow.set(0);
    }
    answers.incrementAndGet();
    if (failuresInARow > 0) {
      synchronized (this) {
        failuresInARow = 0;
      }
    }
  }

  synchronized void failed(long now) {
    if (failuresInARow == 0) {
      failingSince = now;
    }
    failuresInARow = failuresInARow + 1;
  }

  /** Whether at least this many attempts have failed, over at least this long, with no answer. */
  synchronized boolean isFailing(int attempts, long millis, long now) {
    return failuresInARow >= attempts && now - failingSince >= millis;
  }
}
