package dev.parley.io;

import dev.parley.value.BadInputException;

/** Runs an action if the process is told to end while this is open. */
final class ShutdownHook implements AutoCloseable {
  static final String INTERRUPTED = "Interrupted, so nothing was written.";

  private final Thread thread;
  private boolean ran;

  ShutdownHook(Runnable action) {
    thread = new Thread(() -> run(action), "parley-files");
    try {
      Runtime.getRuntime().addShutdownHook(thread);
    } catch (IllegalStateException alreadyEnding) {
      // A command is stopping in good order, and its own hook keeps the process alive.
    }
  }

  private synchronized void run(Runnable action) {
    ran = true;
    action.run();
  }

  /** Runs the steps whole before the action, or not at all. */
  synchronized void holdOff(Runnable steps) {
    if (ran) {
      throw new BadInputException(INTERRUPTED);
    }
    steps.run();
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(thread);
    } catch (IllegalStateException alreadyEnding) {
      // The hook has been started.
    }
  }
}
