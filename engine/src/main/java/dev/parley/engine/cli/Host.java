package dev.parley.engine.cli;

import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.limit.Delays;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What the commands take from the process around them, so that a test can supply its own.
 *
 * @param terminal whether standard error is one
 */
record Host(
    Map<String, String> environment,
    Path workingFolder,
    boolean terminal,
    Delays delays,
    InputStream in) {
  static Host real() {
    return new Host(System.getenv(), Path.of(""), isTerminal(), Delays.real(), System.in);
  }

  private static boolean isTerminal() {
    if ("dumb".equals(System.getenv("TERM"))) {
      return false;
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException | UnsupportedOperationException notLinux) {
      return hasConsole();
    }
  }

  /** From Java 22 there can be a console with no terminal behind it, and a method to ask. */
  private static boolean hasConsole() {
    return Optional.ofNullable(System.console())
        .filter(
            console -> {
              try {
                return Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
              } catch (ReflectiveOperationException beforeJava22) {
                return true;
              }
            })
        .isPresent();
  }

  Path resolve(Path path) {
    return workingFolder.resolve(path);
  }

  /** The environment over the working folder's {@code .env}. */
  Variables variables() {
    return Variables.load(environment, workingFolder.resolve(".env"));
  }
}
