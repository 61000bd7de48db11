package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.limit.Delays;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;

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
    return new Host(System.getenv(), Path.of(""), Cli.isTerminal(), Delays.real(), System.in);
  }

  Path resolve(Path path) {
    return workingFolder.resolve(path);
  }

  /** The environment over the working folder's {@code .env}. */
  Variables variables() {
    return Variables.load(environment, workingFolder.resolve(".env"));
  }
}
