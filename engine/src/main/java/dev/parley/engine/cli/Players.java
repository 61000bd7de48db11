package dev.parley.engine.cli;

import dev.parley.engine.model.Endpoint;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Side;
import dev.parley.engine.run.Wording;
import dev.parley.engine.store.BenchmarkData;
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
 * @param agentModel null for a built-in agent
 * @param userModel null for the scripted customer, and in solo mode
 * @param judgeModel null if there is none to be had
 */
record Players(
    String agent,
    boolean solo,
    @Nullable Endpoint agentModel,
    @Nullable Endpoint userModel,
    @Nullable Endpoint judgeModel,
    Wording wording) {

  /** The tasks that this agent can be given. As in τ²-bench, the others are dropped last of all. */
  List<Task> playable(BenchmarkData data, List<Task> chosen, Consumer<String> notes) {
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
    if (tasks.size() < chosen.size()) {
      notes.accept(
          "%s needs %s, so it leaves out %s."
              .formatted(mode, lack, Formats.count(chosen.size() - tasks.size(), "task")));
    }
    return tasks;
  }

  Side agent(BenchmarkData data, List<Task> tasks) {
    return agentModel == null
        ? Side.builtIn(BuiltInAgent.valueOf(agent.toUpperCase(Locale.ROOT)), data)
        : Side.agent(agent, agentModel, data.benchmark(), wording, tasks);
  }

  Side customer(BenchmarkData data, List<Task> tasks) {
    if (solo) {
      return Side.NOBODY;
    }
    if (userModel != null) {
      return Side.customer(userModel, data.benchmark(), wording, tasks);
    }
    if (agentModel != null && data.tau2().isPresent()) {
      throw new BadInputException(
          "τ²-bench's tasks have no customer's script, so a model as agent needs a model as customer: give --user-llm. τ²-bench's default is gpt-4.1-2025-04-14.");
    }
    return Side.scriptedCustomer(data, tasks);
  }

  /** Null unless one of the tasks needs a judge and there is one. */
  @Nullable Endpoint judge(BenchmarkData data, List<Task> tasks, Consumer<String> notes) {
    long judged = data.tau2().isEmpty() ? 0 : tasks.stream().filter(Tau2Scorer::needsJudge).count();
    if (judged > 0 && judgeModel == null) {
      String need = "A judge must grade " + Formats.number(judged) + " of these tasks";
      if (agentModel != null) {
        throw new BadInputException(need + ": give --judge-llm.");
      }
      notes.accept(
          need + ". Without --judge-llm, those that pass every other check stay unscored.");
    }
    return judged == 0 ? null : judgeModel;
  }
}
