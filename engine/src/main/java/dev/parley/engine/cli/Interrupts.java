package dev.parley.engine.cli;

import dev.parley.engine.run.Stop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Turns Ctrl-C and {@code kill} into an orderly stop with the command's own exit code. */
final class Interrupts {
  private static final int PATIENCE_SECONDS = 60;

  interface Work<T> {
    T run() throws InterruptedException;
  }

  private Interrupts() {}

  /** For the work that ends a command, and gives its exit code. */
  static int guard(Consumer<Stop> stop, Work<Integer> work) throws InterruptedException {
    return guard(stop, work, code -> code);
  }

  /**
   * For work that the command goes on from. An interrupt leaves it incomplete even if this ends.
   */
  static <T> T guardStep(Consumer<Stop> stop, Work<T> work) throws InterruptedException {
    return guard(stop, work, result -> Subcommand.INCOMPLETE);
  }

  private static <T> T guard(Consumer<Stop> stop, Work<T> work, ToIntFunction<T> codeOf)
      throws InterruptedException {
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Thread hook =
        new Thread(
            () -> {
              stop.accept(Stop.interrupted());
              Runtime.getRuntime()
                  .halt(
                      exitCode
                          .completeOnTimeout(
                              Subcommand.INCOMPLETE, PATIENCE_SECONDS, TimeUnit.SECONDS)
                          .join());
            },
            "parley-interrupt");
    Runtime.getRuntime().addShutdownHook(hook);
    int code = Subcommand.INCOMPLETE;
    try {
      T result = work.run();
      code = codeOf.applyAsInt(result);
      return result;
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException hookIsWaiting) {
        exitCode.complete(code);
      }
    }
  }
}
