package dev.parley.engine.run;

import dev.parley.engine.benchmark.Futures;
import dev.parley.engine.model.ModelFailure;
import dev.parley.value.BadInputException;
import java.time.Duration;

/**
 * Why a run stopped before its end. It can always be resumed.
 *
 * @param grace how long the calls in flight, which are paid for, get to come back
 * @param forBudget whether more money is all that it needs
 */
public record Stop(String reason, Duration grace, boolean forBudget) {
  public Stop(String reason, Duration grace) {
    this(reason, grace, false);
  }

  public static Stop interrupted() {
    return new Stop("Interrupted.", Duration.ofSeconds(3));
  }

  static Stop budget(String reason) {
    return new Stop(reason, Duration.ofMinutes(10), true);
  }

  public static Stop failure(Throwable failure) {
    Throwable cause = Futures.cause(failure);
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof ModelFailure) {
      return new Stop(message, Duration.ofSeconds(30));
    }
    if (cause instanceof OutOfMemoryError) {
      return new Stop(
          "Java ran out of memory. Lower --max-concurrency, or raise -Xmx.", Duration.ZERO);
    }
    return new Stop(
        cause instanceof BadInputException ? message : "Parley has a bug: " + cause, Duration.ZERO);
  }
}
