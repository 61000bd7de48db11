package dev.parley.engine.cli;

import dev.parley.engine.choose.EarlyStop;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.Selection;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.serve.DeployedAgent;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** How {@code gate --stop-early} plays the candidate: on the baseline's own data and rules. */
final class GatePlayOptions {
  @Mixin private PlayerOptions playerOptions;
  @Mixin private GuidelineOptions guidelineOptions;
  @Mixin private DeployedOptions deployedOptions;
  @Mixin private SpendOptions spendOptions;

  /** Plays or resumes the run in {@code folder}. The command halts if that is stopped. */
  void play(RunFolder baseline, Path folder, EarlyStop.Rule rule, Subcommand command)
      throws InterruptedException {
    Host host = command.host();
    try (DeployedAgent deployed = deployedOptions.start(command, spendOptions)) {
      Plan plan = plan(baseline, deployed, command);
      Models.Options models = spendOptions.models(host).withNotices(command::note);
      BigDecimal spent = BigDecimal.ZERO;
      Endpoint reader = playerOptions.reader(plan.data(), host, true);
      Plan read = JudgeOptions.withReader(plan, reader);
      requireConditionsOf(baseline, read);
      if (reader != null) {
        Runner.check(read, folder, true, models);
        TriedReader tried =
            command.tryReader(plan.data(), reader, folder, models, spendOptions.budget());
        plan = plan.readBy(tried);
        spent = tried.spent();
      }
      Runner.Options options =
          new Runner.Options(folder, true, models, spendOptions.budget(), spent);
      carryOut(new EarlyStop(plan, options, rule), command);
    }
  }

  private Plan plan(RunFolder baseline, @Nullable DeployedAgent deployed, Subcommand command) {
    Manifest stored = baseline.manifest();
    RunSpec spec =
        RunSpec.of(
                baseline.data(),
                new Selection(stored.split(), stored.taskIds(), null),
                playerOptions.resolveWith(deployed, command.host(), true))
            .withTrials(stored.trials())
            .withRules(stored.seed(), stored.rules());
    return guidelineOptions.apply(spec, command.host(), command::note).plan(command::note);
  }

  /** The gate would refuse these runs, so nothing is paid for. */
  private static void requireConditionsOf(RunFolder baseline, Plan plan) {
    List<String> changes =
        RunIdentity.of(plan.manifest())
            .changesFrom(RunIdentity.of(baseline.manifest()), Aspect.CONDITIONS);
    if (!changes.isEmpty()) {
      throw new BadInputException(
          "More than the agent would differ from the baseline: %s."
              .formatted(String.join("; ", changes)));
    }
  }

  private static void carryOut(EarlyStop play, Subcommand command) throws InterruptedException {
    Interrupts.guardStep(
        play::stop,
        () -> {
          Progress end = play.run(command::tell);
          if (end.stop() != null) {
            throw command.halt(end.stop().reason(), "Give the same command to go on from there.");
          }
          return end;
        });
  }
}
