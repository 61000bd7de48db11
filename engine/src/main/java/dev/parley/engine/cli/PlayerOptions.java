package dev.parley.engine.cli;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Players;
import dev.parley.engine.store.Role;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Who plays the agent and the customer. */
final class PlayerOptions {
  /** The values of {@code --agent}. */
  static final List<String> WITH_MODEL =
      List.of(Participant.MODEL, Participant.GROUND_TRUTH, Participant.SOLO, Participant.TWO_STAGE);

  private static final List<String> BUILT_IN = List.of("reference", "idle", "careless");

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
          "A built-in agent in place of a model: reference (the default) plays the solution, idle refuses everything, careless slips. With --agent-llm, two_stage chooses tools and writes replies in separate calls, llm_agent_gt is told the solution, and llm_agent_solo works from a ticket.")
  private @Nullable String agent;

  @Mixin private CustomerOptions customerOptions;

  @Option(
      names = "--user",
      paramLabel = "NAME",
      description = "user_simulator, or dummy_user for solo mode, which has no customer.")
  private @Nullable String user;

  @Mixin private PromptOptions promptOptions;

  /** {@code online} is false when nothing will be sent, so that no key is needed. */
  Players resolve(Host host, boolean online) {
    String name = agentName();
    boolean solo = isSolo(name);
    return new Players(
        name,
        solo,
        endpoint("agent", agentModel, agentArguments, host, online),
        null,
        customerOptions.customer(solo, host, online),
        customerOptions.judge(solo, host, online),
        overrides(name, host),
        customerOptions.style());
  }

  /** The same, unless the agent is the one at {@code --agent-url}. */
  Players resolveWith(Players.@Nullable Outside deployed, Host host, boolean online) {
    if (deployed == null) {
      return resolve(host, online);
    }
    if (agent != null
        || agentModel != null
        || agentArguments != null
        || isSolo(Participant.MODEL)) {
      throw new BadInputException(
          "--agent-url is the agent, and it needs a customer. Leave out --agent, --agent-llm and --user.");
    }
    return customerOptions.facing(deployed, promptOptions.load(host), host, online);
  }

  @Nullable Endpoint reader(Benchmark data, Host host, boolean online) {
    return customerOptions.reader(data, host, online);
  }

  /** Every value of {@code --agent}. */
  static List<String> agents() {
    return Stream.concat(BUILT_IN.stream(), WITH_MODEL.stream()).toList();
  }

  private String agentName() {
    if (agent == null) {
      return agentModel == null ? BUILT_IN.get(0) : Participant.MODEL;
    }
    String name = agent.toLowerCase(Locale.ROOT);
    if (!WITH_MODEL.contains(name) && !BUILT_IN.contains(name)) {
      throw new BadInputException(
          "There is no agent \"%s\". Choose from %s, %s, or name a model with --agent-llm."
              .formatted(agent, String.join(", ", WITH_MODEL), String.join(", ", BUILT_IN)));
    }
    if (WITH_MODEL.contains(name) && agentModel == null) {
      throw new BadInputException("--agent " + name + " needs a model: give --agent-llm.");
    }
    if (BUILT_IN.contains(name) && agentModel != null) {
      throw new BadInputException(
          "--agent " + name + " uses no model. Give --agent or --agent-llm, not both.");
    }
    return name;
  }

  private boolean isSolo(String agentName) {
    if (user == null) {
      return agentName.equals(Participant.SOLO);
    }
    boolean solo = user.equalsIgnoreCase(Role.NOBODY);
    if (!solo && !user.equalsIgnoreCase(Participant.SIMULATED)) {
      throw new BadInputException(
          "There is no user \"%s\". Choose from %s, %s."
              .formatted(user, Participant.SIMULATED, Role.NOBODY));
    }
    if (agentModel != null && solo != agentName.equals(Participant.SOLO)) {
      throw new BadInputException(
          "--agent llm_agent_solo and --user dummy_user go only with one another.");
    }
    if (!solo && !customerOptions.hasModel()) {
      throw new BadInputException("--user user_simulator needs a model: give --user-llm.");
    }
    return solo;
  }

  private PromptOverrides overrides(String agentName, Host host) {
    if (agentModel == null && promptOptions.isForAgent()) {
      throw new BadInputException(
          "--agent-instruction and --tool-descriptions are for a model: give --agent-llm.");
    }
    if (promptOptions.hasInstruction() && agentName.equals(Participant.TWO_STAGE)) {
      throw new BadInputException(
          "--agent two_stage has two instructions, so leave out --agent-instruction.");
    }
    return promptOptions.load(host);
  }

  static @Nullable Endpoint endpoint(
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
