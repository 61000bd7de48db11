package dev.parley.engine.model.limit;

import io.vertx.core.Vertx;
import java.util.concurrent.atomic.AtomicLong;

/** A clock that jumps to the end of every wait. */
public final class SkippedDelays implements Delays {
  private final AtomicLong now = new AtomicLong();

  @Override
  public long now() {
    return now.get();
  }

  @Override
  public void after(Vertx vertx, long millis, Runnable then) {
    long due = now.get() + millis;
    vertx.runOnContext(
        nothing -> {
          now.accumulateAndGet(due, Math::max);
          then.run();
        });
  }
}
