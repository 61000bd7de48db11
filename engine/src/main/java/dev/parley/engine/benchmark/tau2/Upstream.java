package dev.parley.engine.benchmark.tau2;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.model.Endpoint;
import dev.parley.score.Tau2Verdict;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.tau2.RewardInfo;
import dev.parley.tau2.Tau2Players;
import dev.parley.value.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;

/** One of τ²-bench's domains, whether it runs on Parley's port or through the bridge. */
interface Upstream extends Benchmark {
  /** The name of the agent's instruction in {@code templates/prompts}. */
  String INSTRUCTION = "tau2/agent";

  /** A verdict as a results file holds it; empty while only a judge can decide it. */
  Optional<RewardInfo> rewardInfo(Task task, Tau2Verdict verdict);

  @Override
  default void validate(List<Task> chosen, Rules rules, Consumer<String> notes) {
    if (rules.toolFaults() != null) {
      throw new BadInputException("--tool-faults works on generated data, not on τ²-bench's own.");
    }
  }

  @Override
  default Endpoint configured(Endpoint model) {
    return model.asInLitellm();
  }

  @Override
  default Player agent(BuiltInAgent agent, long seed) {
    return switch (agent) {
      case REFERENCE -> Tau2Players.reference(protocol().isSolo());
      case IDLE -> Tau2Players.idle(protocol().isSolo());
      case CARELESS ->
          throw new BadInputException(
              "--agent careless works on generated data, not on τ²-bench's own.");
    };
  }

  @Override
  default Player customer() {
    return Tau2Players.customer();
  }

  @Override
  default void requireScripts(List<Task> chosen) {
    throw new BadInputException(
        "τ²-bench's tasks have no customer's script, so a model as agent needs a model as customer: give --user-llm. τ²-bench's default is gpt-4.1-2025-04-14.");
  }

  /** What a sound check still leaves open. */
  static List<String> limits(int idlePasses, long judged) {
    String floor =
        String.format(Locale.ROOT, "An agent that does nothing passes %,d of them.", idlePasses);
    return judged == 0
        ? List.of(floor)
        : List.of(
            floor,
            String.format(Locale.ROOT, "Only a judge can check the assertions of %,d.", judged));
  }
}
