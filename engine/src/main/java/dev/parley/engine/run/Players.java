package dev.parley.engine.run;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.store.Guidance;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.UserStyle;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The players with their keys found, which is quick and so comes before the data is loaded.
 *
 * @param agent a value of {@code --agent}
 * @param agentModel null unless Parley calls a model as the agent
 * @param outside null unless the agent is the user's own program
 * @param userModel null for the scripted customer, and in solo mode
 * @param judgeModel null if there is none to be had
 */
@RecordBuilder
public record Players(
    String agent,
    boolean solo,
    @Nullable Endpoint agentModel,
    @Nullable Outside outside,
    @Nullable Endpoint userModel,
    @Nullable Endpoint judgeModel,
    PromptOverrides overrides,
    UserStyle style)
    implements PlayersBuilder.With {
  /** With a cooperative customer. */
  public Players(
      String agent,
      boolean solo,
      @Nullable Endpoint agentModel,
      @Nullable Outside outside,
      @Nullable Endpoint userModel,
      @Nullable Endpoint judgeModel,
      PromptOverrides overrides) {
    this(agent, solo, agentModel, outside, userModel, judgeModel, overrides, UserStyle.COOPERATIVE);
  }

  /** An agent that is handed the prompt and the tools, and does as it likes with them. */
  @FunctionalInterface
  public interface Outside {
    Participant side(Benchmark benchmark, PromptOverrides overrides);
  }

  /** The same players, with these guidelines for the agent or with none. */
  Players guided(@Nullable Guidance guidance) {
    if (guidance != null && isBuiltIn()) {
      throw new BadInputException(
          "--guidelines is for a model's prompt, and a built-in agent has none.");
    }
    return withOverrides(overrides.guided(guidance));
  }

  boolean isBuiltIn() {
    return agentModel == null && outside == null;
  }

  Participant agent(Benchmark data, List<Task> tasks) {
    if (outside != null) {
      return outside.side(data, overrides);
    }
    return agentModel == null
        ? Participant.builtIn(BuiltInAgent.valueOf(agent.toUpperCase(Locale.ROOT)), data)
        : Participant.agent(agent, data.configured(agentModel), data, overrides, tasks);
  }

  Participant customer(Benchmark data, List<Task> tasks) {
    boolean difficult = style != UserStyle.COOPERATIVE;
    if (solo && difficult) {
      throw new BadInputException("--user-style needs a customer, and solo mode has none.");
    }
    if (solo) {
      return Participant.NOBODY;
    }
    if (userModel != null) {
      return Participant.customer(data.configured(userModel), data, overrides, tasks, style);
    }
    if (!isBuiltIn() || difficult) {
      data.requireScripts(tasks);
    }
    return Participant.scriptedCustomer(data, style);
  }
}
