package dev.parley.engine.run;

import dev.parley.command.Version;
import dev.parley.domain.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.store.BenchmarkData;
import dev.parley.engine.store.Guidance;
import dev.parley.script.BuiltInAgent;
import dev.parley.task.Task;
import dev.parley.tau2.GroundTruth;
import dev.parley.tau2.Solo;
import dev.parley.tau2.Tau2Scorer;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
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
public record Players(
    String agent,
    boolean solo,
    @Nullable Endpoint agentModel,
    @Nullable Outside outside,
    @Nullable Endpoint userModel,
    @Nullable Endpoint judgeModel,
    Wording wording) {
  /** An agent that is handed the prompt and the tools, and does as it likes with them. */
  @FunctionalInterface
  public interface Outside {
    Side side(Benchmark benchmark, Wording wording);
  }

  /** The same players, with these guidelines for the agent or with none. */
  public Players guided(@Nullable Guidance guidance) {
    if (guidance != null && isBuiltIn()) {
      throw new BadInputException(
          "--guidelines is for a model's prompt, and a built-in agent has none.");
    }
    return new Players(
        agent, solo, agentModel, outside, userModel, judgeModel, wording.guided(guidance));
  }

  /** The plan of these players on those of the tasks that they can play. */
  public Plan plan(
      BenchmarkData data, List<Task> chosen, Plan.Settings settings, Consumer<String> notes) {
    List<Task> tasks = playable(data, chosen, notes);
    data.requireSound(tasks, notes);
    List<String> undescribed = wording.checkAgainst(data.benchmark());
    if (!undescribed.isEmpty()) {
      notes.accept(
          "--tool-descriptions leaves these in Parley's words: "
              + String.join(", ", undescribed)
              + ".");
    }
    return Plan.of(
        data,
        tasks,
        settings,
        agent(data, tasks),
        customer(data, tasks),
        judge(data, tasks, notes),
        Version.number());
  }

  private boolean isBuiltIn() {
    return agentModel == null && outside == null;
  }

  /** As in τ²-bench, the tasks that this agent cannot be given are dropped last of all. */
  private List<Task> playable(BenchmarkData data, List<Task> chosen, Consumer<String> notes) {
    if (!solo && !agent.equals(Side.GROUND_TRUTH)) {
      return chosen;
    }
    String mode = solo ? "Solo mode" : "--agent " + agent;
    if (data.tau2().isEmpty()) {
      throw new BadInputException(
          mode + " works on τ²-bench's own data: give its folder as --data-dir.");
    }
    List<Task> tasks = chosen.stream().filter(solo ? Solo::accepts : GroundTruth::accepts).toList();
    String lack = solo ? "a ticket and a solution" : "a solution";
    if (tasks.isEmpty()) {
      throw new BadInputException(mode + " needs " + lack + ", which none of these tasks has.");
    }
    int left = chosen.size() - tasks.size();
    if (left > 0) {
      notes.accept(
          String.format(
              Locale.ROOT,
              "%s needs %s, so it leaves out %,d task%s.",
              mode,
              lack,
              left,
              left == 1 ? "" : "s"));
    }
    return tasks;
  }

  public Side agent(BenchmarkData data, List<Task> tasks) {
    if (outside != null) {
      return outside.side(data.benchmark(), wording);
    }
    return agentModel == null
        ? Side.builtIn(BuiltInAgent.valueOf(agent.toUpperCase(Locale.ROOT)), data)
        : Side.agent(agent, forData(agentModel, data), data.benchmark(), wording, tasks);
  }

  public Side customer(BenchmarkData data, List<Task> tasks) {
    if (solo) {
      return Side.NOBODY;
    }
    if (userModel != null) {
      return Side.customer(forData(userModel, data), data.benchmark(), wording, tasks);
    }
    if (!isBuiltIn()) {
      Side.requireScripts(data, tasks);
    }
    return Side.scriptedCustomer(data);
  }

  private static Endpoint forData(Endpoint model, BenchmarkData data) {
    return data.tau2().isPresent() ? model.asInLitellm() : model;
  }

  /** Null unless one of the tasks needs a judge and there is one. */
  public @Nullable Endpoint judge(BenchmarkData data, List<Task> tasks, Consumer<String> notes) {
    long judged = data.tau2().isEmpty() ? 0 : tasks.stream().filter(Tau2Scorer::needsJudge).count();
    if (judged > 0 && judgeModel == null) {
      String need = String.format(Locale.ROOT, "A judge must grade %,d of these tasks", judged);
      if (!isBuiltIn()) {
        throw new BadInputException(need + ": give --judge-llm.");
      }
      notes.accept(
          need + ". Without --judge-llm, those that pass every other check stay unscored.");
    }
    return judged == 0 ? null : judgeModel;
  }
}
