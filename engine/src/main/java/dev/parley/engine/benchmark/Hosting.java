package dev.parley.engine.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.store.DataLabel;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a kind needs to reach a back end in another program.
 *
 * @param variables where its secrets come from
 * @param python null unless the domain is to run in the user's own τ²-bench
 */
public record Hosting(Supplier<Variables> variables, @Nullable Tau2Python python) {
  /**
   * An interpreter that has τ²-bench, and the settings for it.
   *
   * @param interpreter a path, or a name to look for on the PATH
   */
  public record Tau2Python(
      String interpreter,
      Path workingFolder,
      @Nullable String retrievalConfig,
      @Nullable ObjectNode retrievalKwargs) {}

  /** With this process's environment. */
  static Hosting usual() {
    return new Hosting(() -> Variables.of(System.getenv()), null);
  }

  /** For the data of a stored run, whose retrieval setting stands unless the user gave one. */
  Hosting like(DataLabel run) {
    DataLabel.Bridged stored = run.bridged();
    if (stored != null && python == null) {
      throw missingPython(run);
    }
    return stored == null || python == null || python.retrievalConfig() != null
        ? this
        : new Hosting(
            variables,
            new Tau2Python(
                python.interpreter(),
                python.workingFolder(),
                stored.retrievalConfig(),
                stored.retrievalKwargs()));
  }

  public static BadInputException missingPython(DataLabel run) {
    return new BadInputException(
        "This needs the τ²-bench that the run used (%s). Give its interpreter as --tau2-python, and its checkout as --data-dir."
            .formatted(run.describe()));
  }
}
