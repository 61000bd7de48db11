package dev.parley.engine.cli;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code run} that can change a score. */
final class PlanOptions {
  @Mixin private TaskOptions taskOptions;

  @Option(
      names = "--num-trials",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Conversations for each task. Default: ${DEFAULT-VALUE}.")
  private int trials = 1;

  @Mixin private PlayerOptions playerOptions;
  @Mixin private GuidelineOptions guidelineOptions;
  @Mixin private RuleOptions ruleOptions;

  @Nullable Endpoint reader(Benchmark data, Host host, boolean online) {
    return playerOptions.reader(data, host, online);
  }

  /**
   * Loads the data.
   *
   * @param deployed null unless the agent is reached at an address
   * @param resumed the folder of a run to continue, if one is there
   * @param online false when this process will send nothing, so that it needs no key
   */
  RunSpec spec(
      Players.@Nullable Outside deployed,
      @Nullable Path resumed,
      Host host,
      boolean online,
      Consumer<String> notes) {
    Players players = playerOptions.resolveWith(deployed, host, online);
    RunSpec spec =
        ruleOptions.apply(taskOptions.spec(players, resumed, host, notes)).withTrials(trials);
    return guidelineOptions.apply(spec, host, notes);
  }

  /** The tasks and rules of {@code other}, whose data is loaded, with these options' players. */
  RunSpec specLike(
      RunSpec other,
      Players.@Nullable Outside deployed,
      Host host,
      boolean online,
      Consumer<String> notes) {
    Players players = playerOptions.resolveWith(deployed, host, online);
    if (players.solo() != other.players().solo()) {
      throw new BadInputException(
          "An agent in solo mode cannot be set against one with a customer.");
    }
    return guidelineOptions.apply(other.withPlayers(players), host, notes);
  }
}
