package dev.parley.engine.benchmark;

import dev.parley.engine.model.config.Variables;
import java.util.function.Supplier;

/**
 * What a kind needs to reach a back end in another program.
 *
 * @param variables where its secrets come from
 */
public record Hosting(Supplier<Variables> variables) {
  /** With this process's environment. */
  static Hosting usual() {
    return new Hosting(() -> Variables.of(System.getenv()));
  }
}
