package dev.parley.engine.cli;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Players;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who plays the customer, and who grades assertions. */
final class CustomerOptions {
  @Option(
      names = "--user-llm",
      paramLabel = "MODEL",
      description =
          "The model that plays the customer. Without it the customer is scripted, and free.")
  private @Nullable String model;

  @Option(
      names = "--user-llm-args",
      paramLabel = "JSON",
      description = "api_base, api_key, extra_headers, extra_body, and fields for the request.")
  private @Nullable String arguments;

  @Mixin private JudgeOptions judgeOptions;

  boolean hasModel() {
    return model != null;
  }

  /** Null for the scripted customer. A command line may name a model in solo mode too. */
  @Nullable Endpoint customer(boolean solo, Host host, boolean online) {
    return solo ? null : PlayerOptions.endpoint("user", model, arguments, host, online);
  }

  @Nullable Endpoint judge(boolean solo, Host host, boolean online) {
    return judgeOptions.resolve(solo ? null : model, solo ? null : arguments, host, online);
  }

  @Nullable Endpoint reader(Benchmark data, Host host, boolean online) {
    return judgeOptions.reader(data, host, online);
  }

  /** The players, when the agent is the user's own program. */
  Players facing(Players.Outside agent, PromptOverrides overrides, Host host, boolean online) {
    return new Players(
        Participant.MODEL,
        false,
        null,
        agent,
        customer(false, host, online),
        judge(false, host, online),
        overrides);
  }
}
