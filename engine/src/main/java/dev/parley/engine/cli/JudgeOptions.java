package dev.parley.engine.cli;

import dev.parley.engine.model.Endpoint;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The model that grades the assertions of tasks that have them. */
final class JudgeOptions {
  @Option(
      names = "--judge-llm",
      paramLabel = "MODEL",
      description =
          "The model that grades a task's assertions. In a run it defaults to the customer's.")
  private @Nullable String model;

  @Option(names = "--judge-llm-args", paramLabel = "JSON", description = "Like --agent-llm-args.")
  private @Nullable String arguments;

  /** Null if there is none. The default's arguments come only with the default's model. */
  @Nullable Endpoint resolve(
      @Nullable String defaultModel, @Nullable String defaultArguments, Host host, boolean online) {
    if (model != null || defaultModel == null) {
      return PlayerOptions.endpoint("judge", model, arguments, host, online);
    }
    return PlayerOptions.endpoint(
        "judge", defaultModel, arguments == null ? defaultArguments : arguments, host, online);
  }
}
