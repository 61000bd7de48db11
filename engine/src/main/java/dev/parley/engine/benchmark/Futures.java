package dev.parley.engine.benchmark;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.parley.value.BadInputException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;

/** The ways in which a back end's futures are unwrapped and awaited. */
public final class Futures {
  private Futures() {}

  public static Throwable cause(Throwable thrown) {
    return thrown instanceof CompletionException
        ? requireNonNullElse(thrown.getCause(), thrown)
        : thrown;
  }

  /**
   * The same, for work that comes before a call, so that its failure means the call was not made.
   */
  public static <T> CompletableFuture<T> beforeTheCall(CompletableFuture<T> work) {
    return work.exceptionallyCompose(
        thrown ->
            failedFuture(
                cause(thrown) instanceof Backend.Unavailable down
                    ? new Backend.Unavailable(String.valueOf(down.getMessage()), false)
                    : thrown));
  }

  /** Blocks, so it is for a command's own thread. */
  public static <T> T join(CompletionStage<T> work) {
    try {
      return work.toCompletableFuture().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** The same, where a back end that fails ends the command, and is the user's to mend. */
  public static <T> T await(CompletionStage<T> work) {
    try {
      return join(work);
    } catch (Backend.Unavailable down) {
      throw new BadInputException(String.valueOf(down.getMessage()), down);
    }
  }
}
