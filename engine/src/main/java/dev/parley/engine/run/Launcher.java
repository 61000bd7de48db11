package dev.parley.engine.run;

import java.util.List;
import java.util.function.Consumer;

/** A way to carry out a plan: in this process, or on a fleet. */
public interface Launcher {
  /**
   * Blocks until the run ends or stops. The watcher is called on this thread, ten times a second.
   *
   * @throws dev.parley.value.BadInputException if the folder, a key or a model's name is wrong
   */
  Progress run(Consumer<Progress> watcher) throws InterruptedException;

  /** Asks the run to stop so that it can be resumed. Safe on any thread. */
  void stop(Stop stop);

  /** The text with every key and password masked. */
  String redact(String text);

  /** What to say, once it is over, about how well this process kept up; a sentence each. */
  List<String> loadReport();
}
