package dev.parley.engine.cli;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.fleet.RedisLink;
import dev.parley.engine.fleet.Worker;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Stop;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.value.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "worker",
    description =
        "Play conversations for the runs on a fleet's Redis, with this machine's keys and servers.")
final class WorkerCommand extends Subcommand {
  @Option(
      names = "--fleet",
      required = true,
      paramLabel = "URL",
      description = "Such as redis://host:6379. A password can go in REDIS_PASSWORD.")
  private @Nullable String url;

  @Option(
      names = "--once",
      description = "Exit when a run has ended, in place of waiting for the next.")
  private boolean once;

  @Option(
      names = "--agent-llm-args",
      paramLabel = "JSON",
      description =
          "This worker's api_base and api_key. The model and its settings come from the run.")
  private @Nullable String agentArguments;

  @Option(
      names = "--user-llm-args",
      paramLabel = "JSON",
      description = "The same for the customer.")
  private @Nullable String userArguments;

  @Option(names = "--judge-llm-args", paramLabel = "JSON", description = "The same for the judge.")
  private @Nullable String judgeArguments;

  @Option(
      names = "--agent-llm",
      paramLabel = "MODEL",
      description = "Take only runs of this model, as do --user-llm and --judge-llm.")
  private @Nullable String agentModel;

  @Option(names = "--user-llm", hidden = true)
  private @Nullable String userModel;

  @Option(names = "--judge-llm", hidden = true)
  private @Nullable String judgeModel;

  @Mixin private DataOptions dataOptions;
  @Mixin private PromptOptions promptOptions;
  @Mixin private SpendOptions spendOptions;

  @Override
  int execute() throws InterruptedException {
    Models.Options models = spendOptions.models(host()).withNotices(this::tell);
    try (RedisLink redis = new RedisLink(requireNonNull(url), host().variables())) {
      Worker worker = new Worker(redis, this::plan, models, spendOptions.newBudget());
      return Interrupts.guard(
          worker::stop,
          () -> {
            Optional<Stop> failure =
                worker.work(once).filter(stop -> !stop.equals(Stop.interrupted()));
            failure.ifPresent(stop -> tell(stop.reason()));
            return failure.isPresent() ? INCOMPLETE : Cli.DONE;
          });
    }
  }

  private Plan plan(Manifest wanted) {
    Protocol protocol = wanted.rules().protocol();
    Role judge = wanted.judge();
    boolean judgeIsCustomer =
        judge != null && judgeArguments == null && judge.name().equals(wanted.customer().name());
    Players players =
        new Players(
            wanted.agent().implementation(),
            protocol.isSolo(),
            endpoint("agent", wanted.agent(), agentModel, agentArguments),
            null,
            endpoint("user", wanted.customer(), userModel, userArguments),
            judge == null
                ? null
                : endpoint(
                    "judge", judge, judgeModel, judgeIsCustomer ? userArguments : judgeArguments),
            promptOptions.load(host()),
            wanted.customer().userStyle());
    Benchmark data =
        dataOptions.source(wanted.data().domain(), host()).dataOf(wanted.data(), protocol);
    return RunSpec.of(wanted, data, players).plan(note -> {});
  }

  private @Nullable Endpoint endpoint(
      String flag, Role role, @Nullable String onlyModel, @Nullable String modelArguments) {
    if (onlyModel != null && !onlyModel.equals(role.name())) {
      throw new BadInputException(
          "its %s is %s, and --%s-llm asks for %s.".formatted(flag, role.name(), flag, onlyModel));
    }
    return role.model() == null
        ? null
        : Endpoint.like(flag, role.model(), modelArguments, host().variables());
  }
}
