package dev.parley.engine.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C and {@code kill} into an orderly stop with the command's own exit code. */
final class Interrupts {
  private static final int PATIENCE_SECONDS = 60;

  /** Gives an exit code. */
  interface Work {
    int run() throws InterruptedException;
  }

  private Interrupts() {}

  static int guard(Runnable stop, Work work) throws InterruptedException {
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Thread hook =
        new Thread(
            () -> {
              stop.run();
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
      code = work.run();
      return code;
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException hookIsWaiting) {
        exitCode.complete(code);
      }
    }
  }
}
