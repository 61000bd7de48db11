package dev.parley.engine.cli;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Players;
import dev.parley.script.UserStyle;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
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

  @Option(
      names = "--user-style",
      paramLabel = "NAME",
      description =
          "How the customer behaves: cooperative (the default), impatient, rambling, fragmented or manipulative.")
  private String style = UserStyle.COOPERATIVE.word();

  @Mixin private JudgeOptions judgeOptions;

  UserStyle style() {
    List<String> names = Stream.of(UserStyle.values()).map(UserStyle::word).toList();
    if (!names.contains(style.toLowerCase(Locale.ROOT))) {
      throw new BadInputException(
          "There is no user style \"%s\". Choose from %s."
              .formatted(style, String.join(", ", names)));
    }
    return UserStyle.valueOf(style.toUpperCase(Locale.ROOT));
  }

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
        overrides,
        style());
  }
}
