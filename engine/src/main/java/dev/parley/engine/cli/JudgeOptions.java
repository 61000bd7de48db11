package dev.parley.engine.cli;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.run.Plan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The model that grades a task's assertions or, on generated data, is the reader. */
final class JudgeOptions {
  @Option(
      names = "--judge-llm",
      paramLabel = "MODEL",
      description =
          "The model that grades a task's assertions. In a run it defaults to the customer's. On generated data, a model that you name is the reader: it answers closed questions from the customer's place.")
  private @Nullable String model;

  @Option(names = "--judge-llm-args", paramLabel = "JSON", description = "Like --agent-llm-args.")
  private @Nullable String arguments;

  /** Null unless the user named a model and the data has a reader, which is never a default. */
  @Nullable Endpoint reader(Benchmark data, Host host, boolean online) {
    return model == null || data.reader().isEmpty() ? null : resolve(null, null, host, online);
  }

  /** The plan with this reader, if there is one. It is untried, which is enough for checks. */
  static Plan withReader(Plan plan, @Nullable Endpoint reader) {
    return reader == null ? plan : plan.readBy(plan.data().reader().orElseThrow(), reader);
  }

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
