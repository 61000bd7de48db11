package dev.parley.engine.actor;

import io.vertx.core.Vertx;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;

/** How long work waits for the lanes' event loops, measured by a timer on each. Thread-safe. */
public final class Lag {
  private static final long PERIOD_MILLIS = 50;
  private static final double MICROS = 1000;

  /** In milliseconds. */
  public record Figures(double mean, double median, double p99, double max) {}

  private final Histogram lateness = new Histogram(2);

  /** Call it on the loop. It goes on until that closes. */
  void follow(Vertx vertx) {
    long due = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PERIOD_MILLIS);
    vertx.setTimer(
        PERIOD_MILLIS,
        timer -> {
          note(TimeUnit.NANOSECONDS.toMicros(Math.max(0, System.nanoTime() - due)));
          follow(vertx);
        });
  }

  private synchronized void note(long micros) {
    lateness.recordValue(micros);
  }

  /** Empty until a timer has fired. */
  public synchronized Optional<Figures> figures() {
    return lateness.getTotalCount() == 0
        ? Optional.empty()
        : Optional.of(
            new Figures(
                lateness.getMean() / MICROS,
                lateness.getValueAtPercentile(50) / MICROS,
                lateness.getValueAtPercentile(99) / MICROS,
                lateness.getMaxValue() / MICROS));
  }
}
