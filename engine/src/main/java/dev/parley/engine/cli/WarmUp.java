package dev.parley.engine.cli;

import dev.parley.engine.net.EventLoops;
import dev.parley.value.JsonInput;
import java.util.List;

/** Loads the many classes of Jackson and Vert.x on another core, while the command line is read. */
final class WarmUp {
  private record Sample(List<String> words) {}

  private WarmUp() {}

  static void start() {
    Thread thread = new Thread(WarmUp::load, "parley-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void load() {
    JsonInput.read("warm-up", new byte[] {'{', '}'}, Sample.class);
    EventLoops.single().close();
  }
}
