package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.command.Plugins;
import dev.parley.engine.choose.Choice;
import dev.parley.engine.fleet.Coordinator;
import dev.parley.engine.fleet.RedisLink;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.ScoreText;
import dev.parley.engine.run.Launcher;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.Rescoring;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.serve.DeployedAgent;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

@Command(
    name = "run",
    modelTransformer = Tau2Flags.class,
    description = "Run conversations and score them. With no model given, this is a self-check.")
final class RunCommand extends Subcommand {
  private static final List<String> ALLOWED_WITH_REPLAY =
      List.of("--replay", "--save-to", "--auto-resume", "--max-concurrency", Plugins.OPTION);

  @Mixin private PlanOptions planOptions;

  @Mixin private DeployedOptions deployedOptions;
  @Mixin private SpendOptions spendOptions;
  @Mixin private FleetOptions fleetOptions;

  @Option(
      names = ConfigFile.OPTION,
      paramLabel = "FILE",
      description = "Options in YAML, as choose takes them. The command line overrides it.")
  private @Nullable Path config;

  @Option(
      names = "--candidate",
      paramLabel = "NAME",
      description = "Which of that file's candidates to run, if it has several.")
  private @Nullable String candidate;

  @Option(
      names = "--save-to",
      paramLabel = "X",
      description = "Keep the run in runs/X, or at the path X if it has a slash.")
  private @Nullable String saveTo;

  @Option(
      names = "--auto-resume",
      description =
          "Continue the run that --save-to names, if it is there. It may grow by more tasks or trials.")
  private boolean resume;

  @Option(
      names = "--replay",
      paramLabel = "RUN",
      description = "Run a stored run again from its journal, with no network.")
  private @Nullable String replay;

  @Option(
      names = "--dry-run",
      description = "Show a rough cost, the settings and one whole request. Send nothing.")
  private boolean dryRun;

  /** Caught here because picocli would repeat them all, and one of them may hold a key. */
  @Unmatched private List<String> unknown = new ArrayList<>();

  @Override
  int execute() throws InterruptedException {
    refuseUnknown(
        unknown,
        "run takes only options, and an argument follows none. Put JSON in single quotes.");
    applyConfig();
    Tau2Flags.review(given(), this::note);
    try (DeployedAgent deployed = deployedOptions.start(this, spendOptions);
        RedisLink redis = fleetOptions.redis(host())) {
      if (deployed != null && redis != null) {
        throw new BadInputException(
            "A fleet's workers call models, and no deployed agent. Spread this run with --shard.");
      }
      return run(deployed, redis);
    }
  }

  /** Parses the command line again, with the file's options added. */
  private void applyConfig() {
    if (config == null) {
      if (candidate != null) {
        throw new BadInputException("--candidate goes with --config.");
      }
      return;
    }
    List<GivenOption> typed = GivenOption.in(given());
    ConfigFile file = ConfigFile.read(config, new RunCommand(), host());
    List<GivenOption> all = GivenOption.over(typed, file.forOneRun(typed, candidate));
    spec().commandLine().parseArgs(GivenOption.arguments(all));
  }

  private int run(@Nullable DeployedAgent deployed, @Nullable RedisLink redis)
      throws InterruptedException {
    Models.Options models = spendOptions.models(host());
    BigDecimal budget = spendOptions.budget();
    Path resumed = resume && saveTo != null ? OutputPath.of(saveTo, "", host()) : null;
    boolean online = !dryRun && redis == null;
    Plan stated =
        replay == null
            ? fleetOptions.share(
                planOptions.spec(deployed, resumed, host(), online, this::note).plan(this::note))
            : replayOf(replay);
    Endpoint reader = planOptions.reader(stated.data(), host(), online);
    if (reader != null && redis != null) {
      note("A fleet has no reader, so --judge-llm is not used. Give it to rescore afterwards.");
      reader = null;
    }
    Plan plan = JudgeOptions.withReader(stated, reader);
    Path folder = folder(plan.manifest());
    if (dryRun) {
      print(
          DryRunText.of(
              plan, models.prices(), folder, plan.withUsualCeiling(models).ceiling(), budget));
      return Cli.DONE;
    }
    if (reader == null) {
      return carryOut(plan, folder, BigDecimal.ZERO, redis);
    }
    Runner.check(plan, folder, resume, models);
    TriedReader tried = tryReader(plan.data(), reader, folder, models, budget);
    return carryOut(plan.readBy(tried), folder, tried.spent(), null);
  }

  private int carryOut(Plan plan, Path folder, BigDecimal spent, @Nullable RedisLink redis)
      throws InterruptedException {
    ProgressView view = new ProgressView(err(), host().terminal(), plan.manifest(), folder);
    Models.Options models = spendOptions.models(host()).withNotices(view::notice);
    Runner.Options options =
        new Runner.Options(folder, resume, models, spendOptions.budget(), spent);
    Launcher runner =
        redis == null
            ? new Runner(plan, options)
            : new Coordinator(plan, options, redis, fleetOptions.lease());
    maskWith(runner::redact);
    return Interrupts.guard(
        runner::stop,
        () -> {
          Progress end;
          try (view) {
            end = runner.run(view::show);
          }
          if (RunFolder.isAt(folder) && end.done() > 0) {
            print(ScoreText.of(Score.of(RunFolder.at(folder))));
            err().println();
          }
          return report(end, folder, runner);
        });
  }

  private int report(Progress end, Path folder, Launcher runner) {
    boolean stored = RunFolder.isAt(folder);

    runner.loadReport().forEach(err()::println);
    if (end.scored() == end.planned()) {
      tell("Finished in " + Formats.time(end.elapsed()) + ". The run is in " + folder + ".");
      return Cli.DONE;
    }
    if (end.stop() != null) {
      tell(end.stop().reason());
    }
    if (!stored) {
      tell("Nothing was run. Give the same command to try again.");
    } else if (replay != null && end.stop() == null) {
      tell("The replay is in " + folder + ". Not all of its conversations could be scored.");
    } else {
      tell(
          "%s of %s are scored%s. To go on from there:"
              .formatted(
                  Formats.number(end.scored()),
                  Formats.count(end.planned(), "conversation"),
                  end.spent().signum() == 0
                      ? ""
                      : ", and " + Formats.dollars(end.spent()) + " is spent"));
      tell(resumeHint(saveTo == null ? folder : null, resume));
      if (end.stop() == null && lacksJudge(RunFolder.at(folder))) {
        tell("Add --judge-llm MODEL to that, as only a judge can decide the rest.");
      }
    }
    return INCOMPLETE;
  }

  private static boolean lacksJudge(RunFolder run) {
    return run.manifest().judge() == null && Rescoring.awaitingJudge(run) > 0;
  }

  private Plan replayOf(String name) {
    for (OptionSpec option : given().matchedOptions()) {
      if (!ALLOWED_WITH_REPLAY.contains(option.longestName())) {
        throw new BadInputException(
            "--replay takes every setting from the stored run, so leave out "
                + option.names()[0]
                + ".");
      }
    }
    return Plan.replayOf(RunFolder.find(name, host().workingFolder()));
  }

  private Path folder(Manifest manifest) {
    String agent = replay == null ? manifest.agent().name().replaceFirst(".*/", "") : "replay";
    Path folder = OutputPath.of(saveTo, manifest.data().domain() + "_" + agent, host());
    if (Choice.isAt(folder)) {
      throw new BadInputException(folder + " holds the runs of choose. Give another --save-to.");
    }
    return folder;
  }
}
