package dev.parley.engine.model.limit;

import io.vertx.core.Vertx;

/** The clock behind retries and pacing, which tests replace so as not to wait. */
public interface Delays {
  /** Milliseconds since some fixed moment. */
  long now();

  /** Runs {@code then} on the caller's context once the time has passed. */
  void after(Vertx vertx, long millis, Runnable then);

  static Delays real() {
    return new Delays() {
      private final long start = System.nanoTime();

      @Override
      public long now() {
        return (System.nanoTime() - start) / 1_000_000;
      }

      @Override
      public void after(Vertx vertx, long millis, Runnable then) {
        vertx.setTimer(Math.max(1, millis), id -> then.run());
      }
    };
  }
}
