package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.domain.Benchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Selection;
import dev.parley.engine.store.BenchmarkData;
import dev.parley.generator.cli.Version;
import dev.parley.task.Task;
import dev.parley.tau2.Tau2Benchmark;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code run} that can change a score. */
final class PlanOptions {
  @Option(
      names = {"--domain", "-d"},
      paramLabel = "NAME",
      description = "Default: ${DEFAULT-VALUE}.")
  private String domain = DataOptions.DEFAULT_DOMAIN;

  @Option(
      names = {"--split", "--task-split-name"},
      paramLabel = "NAME",
      description = "base (the default), lite, train or test.")
  private @Nullable String split;

  @Option(names = "--task-set-name", hidden = true)
  private @Nullable String taskSet;

  @Mixin private PlayerOptions playerOptions;

  @Option(
      names = "--task-ids",
      arity = "1..*",
      paramLabel = "ID",
      description = "Only these tasks of the split.")
  private List<String> taskIds = new ArrayList<>();

  @Option(
      names = "--num-tasks",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Only the first N tasks.")
  private @Nullable Integer taskLimit;

  @Option(
      names = "--num-trials",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Conversations for each task. Default: ${DEFAULT-VALUE}.")
  private int trials = 1;

  @Mixin private DataOptions dataOptions;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Decides each trial's seed, which the models are sent. Default: ${DEFAULT-VALUE}.")
  private long seed = 300;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description =
          "Replies and rounds of tool calls in a conversation. Default: ${DEFAULT-VALUE}.")
  private int maxSteps = 200;

  @Option(
      names = "--max-errors",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Tool errors that end a conversation. Default: ${DEFAULT-VALUE}.")
  private int maxErrors = 10;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Positive.Decimal.class,
      description = "The time that the models may take over one conversation.")
  private @Nullable BigDecimal timeout;

  @Option(
      names = "--enforce-communication-protocol",
      description = "End a conversation when a reply has both text and tool calls.")
  private boolean enforceProtocol;

  @Option(
      names = "--tool-faults",
      paramLabel = "SHARE",
      description = "The share of tool calls, from 0 to 1, that fail once and can be retried.")
  private double toolFaults;

  Plan plan(Host host, boolean online, Consumer<String> notes) {
    Players players = playerOptions.resolve(host, online);
    String splitName = splitName();
    BenchmarkData data = dataOptions.load(domain, players.solo(), host);
    Benchmark benchmark = data.benchmark();
    if (data.tau2().isEmpty() && Tau2Benchmark.domains().contains(domain)) {
      notes.accept(
          "This is Parley's generated %s. For τ²-bench's own tasks, give its folder as --data-dir."
              .formatted(domain));
    }
    List<Task> tasks =
        players.playable(data, new Selection(splitName, taskIds, taskLimit).of(benchmark), notes);
    List<String> undescribed = players.wording().checkAgainst(benchmark);
    if (!undescribed.isEmpty()) {
      notes.accept(
          "--tool-descriptions leaves these in Parley's words: "
              + String.join(", ", undescribed)
              + ".");
    }
    Rules rules =
        new Rules(
            data.protocol(),
            maxSteps,
            maxErrors,
            timeout == null ? null : timeout.doubleValue(),
            enforceProtocol,
            toolFaults(data));
    return Plan.of(
        data,
        tasks,
        new Plan.Settings(splitName, trials, seed, rules),
        players.agent(data, tasks),
        players.customer(data, tasks),
        players.judge(data, tasks, notes),
        Version.number());
  }

  /** τ²-bench's task sets are its domains' tasks, and two of telecom's splits by other names. */
  private String splitName() {
    String tasksOf = domain.replace("-workflow", "");
    if (taskSet == null || taskSet.equals(domain) || taskSet.equals(tasksOf)) {
      return requireNonNullElse(split, "base");
    }
    if (taskSet.equals(tasksOf + "_full") || taskSet.equals(tasksOf + "_small")) {
      return requireNonNullElse(split, taskSet.substring(tasksOf.length() + 1));
    }
    throw new BadInputException(
        "--task-set-name %s does not hold tasks of --domain %s.".formatted(taskSet, domain));
  }

  private @Nullable Double toolFaults(BenchmarkData data) {
    if (!(toolFaults >= 0 && toolFaults <= 1)) {
      throw new BadInputException("--tool-faults must be from 0 to 1, such as 0.1.");
    }
    if (toolFaults > 0 && data.protocol() != Protocol.PARLEY) {
      throw new BadInputException("--tool-faults works on generated data, not on τ²-bench's own.");
    }
    return toolFaults == 0 ? null : toolFaults;
  }
}
