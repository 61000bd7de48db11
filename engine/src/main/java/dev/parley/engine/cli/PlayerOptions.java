package dev.parley.engine.cli;

import dev.parley.domain.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.run.Briefing;
import dev.parley.engine.run.Side;
import dev.parley.generator.text.Templates;
import dev.parley.script.BuiltInAgent;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Who plays the agent and the customer. */
final class PlayerOptions {
  /** The values of {@code --agent}. */
  private static final List<String> AGENTS =
      List.of("llm_agent", Side.TWO_STAGE, "reference", "idle", "careless");

  @Option(
      names = "--agent-llm",
      paramLabel = "MODEL",
      description = "The model to test, by its litellm name, such as openai/gpt-4.1.")
  private @Nullable String agentModel;

  @Option(
      names = "--agent-llm-args",
      paramLabel = "JSON",
      description = "api_base, api_key, extra_headers, extra_body, and fields for the request.")
  private @Nullable String agentArguments;

  @Option(
      names = "--agent",
      paramLabel = "NAME",
      description =
          "A built-in agent in place of a model: reference (the default) plays the solution, idle refuses everything, careless slips. With --agent-llm, two_stage chooses tools and writes replies in separate calls.")
  private @Nullable String agent;

  @Option(
      names = "--user-llm",
      paramLabel = "MODEL",
      description =
          "The model that plays the customer. Without it the customer is scripted, and free.")
  private @Nullable String userModel;

  @Option(names = "--user-llm-args", paramLabel = "JSON", description = "Like --agent-llm-args.")
  private @Nullable String userArguments;

  /**
   * The players with their keys found, which is quick and so comes before the data is loaded.
   *
   * @param agentModel null for {@code builtIn}
   * @param userModel null for the scripted customer
   */
  record Players(
      BuiltInAgent builtIn,
      boolean twoStage,
      @Nullable Endpoint agentModel,
      @Nullable Endpoint userModel) {
    Side agent(Benchmark benchmark, List<Task> tasks) {
      if (twoStage && agentModel != null) {
        return Side.twoStage(agentModel, benchmark, new Templates(null), tasks);
      }
      return agentModel == null
          ? Side.builtIn(builtIn, benchmark.environment())
          : Side.model(Briefing.agent(agentModel, benchmark, new Templates(null)), tasks);
    }

    Side customer(Benchmark benchmark, List<Task> tasks) {
      return userModel == null
          ? Side.scriptedCustomer(benchmark.environment(), tasks)
          : Side.model(Briefing.customer(userModel, benchmark, new Templates(null)), tasks);
    }
  }

  /** {@code online} is false when nothing will be sent, so that no key is needed. */
  Players resolve(Host host, boolean online) {
    return new Players(
        builtIn(),
        Side.TWO_STAGE.equalsIgnoreCase(agent),
        endpoint("agent", agentModel, agentArguments, host, online),
        endpoint("user", userModel, userArguments, host, online));
  }

  private BuiltInAgent builtIn() {
    if (agent == null) {
      return BuiltInAgent.REFERENCE;
    }
    String name = agent.toLowerCase(Locale.ROOT);
    if (!AGENTS.contains(name)) {
      throw new BadInputException(
          "There is no agent \"%s\". Choose from %s, or name a model with --agent-llm."
              .formatted(agent, String.join(", ", AGENTS)));
    }
    if (name.equals("llm_agent") || name.equals(Side.TWO_STAGE)) {
      if (agentModel == null) {
        throw new BadInputException("--agent " + name + " needs a model: give --agent-llm.");
      }
      return BuiltInAgent.REFERENCE;
    }
    if (agentModel != null) {
      throw new BadInputException(
          "--agent " + name + " uses no model. Give --agent or --agent-llm, not both.");
    }
    return BuiltInAgent.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static @Nullable Endpoint endpoint(
      String role, @Nullable String model, @Nullable String arguments, Host host, boolean online) {
    if (model == null) {
      if (arguments != null) {
        throw new BadInputException("--%s-llm-args needs --%s-llm.".formatted(role, role));
      }
      return null;
    }
    return online
        ? Endpoint.resolve(role, model, arguments, host.variables())
        : Endpoint.offline(role, model, arguments, host.variables());
  }
}
