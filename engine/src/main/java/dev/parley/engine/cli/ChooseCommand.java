package dev.parley.engine.cli;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Cli;
import dev.parley.command.Plugins;
import dev.parley.engine.choose.Choice;
import dev.parley.engine.choose.ChoiceText;
import dev.parley.engine.choose.Chooser;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.serve.DeployedAgent;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

@Command(
    name = "choose",
    modelTransformer = ChooseCommand.Repeats.class,
    description = {
      "Play several agents on the same tasks, and stop once it is clear which to use.",
      "Repeat --agent-llm, --agent-url or --agent to name them. An option such as --agent-llm-args belongs to the candidate before it, or to all if it comes only once they are all named. Repeat --agent-instruction for variants of a prompt."
    })
final class ChooseCommand extends Subcommand {
  /** Lets the options of a single agent be given once for each candidate. */
  static final class Repeats implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      command.parser().overwrittenOptionsAllowed(true);
      return command;
    }
  }

  @Option(
      names = ConfigFile.OPTION,
      paramLabel = "FILE",
      description = "Options and candidates in YAML. The command line overrides it.")
  private @Nullable Path config;

  @Option(
      names = "--margin",
      paramLabel = "POINTS",
      converter = Positive.Points.class,
      description = "The gap in score that does not matter to you. Default: ${DEFAULT-VALUE}.")
  private BigDecimal margin = BigDecimal.valueOf(5);

  @Mixin private PlanOptions planOptions;
  @Mixin private DeployedOptions deployedOptions;
  @Mixin private SpendOptions spendOptions;

  @Option(
      names = "--save-to",
      paramLabel = "X",
      description = "Keep the runs in runs/X, or at the path X if it has a slash.")
  private @Nullable String saveTo;

  @Option(
      names = "--auto-resume",
      description = "Continue the choice that --save-to names, if it is there.")
  private boolean resume;

  @Option(
      names = "--dry-run",
      description = "Show the candidates and the most that they would cost. Send nothing.")
  private boolean dryRun;

  @Option(names = "--json", description = "Write the result as JSON.")
  private boolean json;

  @Unmatched private List<String> unknown = new ArrayList<>();

  private final List<DeployedAgent> deployed = new ArrayList<>();

  @Override
  int execute() throws InterruptedException {
    refuseUnknown(
        unknown,
        "choose takes only options. Repeat --agent-llm for each model, and put JSON in single quotes.");
    List<GivenOption> typed = GivenOption.in(given());
    ConfigFile file = ConfigFile.read(config, new ChooseCommand(), host());
    List<CandidateOptions> named = CandidateOptions.of(typed, file);
    if (named.size() < 2 || named.size() > Chooser.MAX_CANDIDATES) {
      throw new BadInputException(
          "choose takes from 2 to %s candidates, such as: --agent-llm openai/gpt-4.1 --agent-llm openai/gpt-4.1-mini"
              .formatted(Chooser.MAX_CANDIDATES));
    }
    List<GivenOption> shared = shared(GivenOption.over(typed, file.options()));
    spec().commandLine().parseArgs(GivenOption.arguments(shared));
    try {
      return choose(candidates(named, shared));
    } finally {
      deployed.forEach(DeployedAgent::close);
    }
  }

  private static List<GivenOption> shared(List<GivenOption> all) {
    List<GivenOption> shared =
        all.stream()
            .filter(one -> !CandidateOptions.isOwn(one) && !one.name().equals(Plugins.OPTION))
            .toList();
    Set<String> seen = new HashSet<>();
    for (GivenOption one : shared) {
      if (!seen.add(one.name()) && !one.option().isMultiValue()) {
        throw new BadInputException(
            one.option().names()[0] + " is the same for every candidate, so give it only once.");
      }
    }
    return shared;
  }

  /** Each is parsed and checked as {@code run} would do it. The data is loaded once. */
  private List<Chooser.Candidate> candidates(
      List<CandidateOptions> named, List<GivenOption> shared) {
    Set<String> noted = new HashSet<>();
    Consumer<String> notes =
        text -> {
          if (noted.add(text)) {
            note(text);
          }
        };
    List<Chooser.Candidate> candidates = new ArrayList<>();
    RunSpec first = null;
    for (CandidateOptions one : named) {
      ChooseCommand own = new ChooseCommand();
      new CommandLine(own)
          .parseArgs(GivenOption.arguments(GivenOption.over(one.options(), shared)));
      DeployedAgent agent = own.deployedOptions.start(this, spendOptions);
      if (agent != null) {
        deployed.add(agent);
      }
      RunSpec spec =
          first == null
              ? own.planOptions.spec(agent, resumedRun(), host(), !dryRun, notes)
              : own.planOptions.specLike(first, agent, host(), !dryRun, notes);
      first = spec;
      candidates.add(new Chooser.Candidate(redact(requireNonNull(one.name())), spec.plan(notes)));
    }
    return candidates;
  }

  private @Nullable Path resumedRun() {
    Path folder = resume && saveTo != null ? OutputPath.of(saveTo, "", host()) : null;
    return folder != null && Choice.isAt(folder)
        ? folder.resolve(Choice.read(folder).candidates().get(0).run())
        : null;
  }

  private int choose(List<Chooser.Candidate> candidates) throws InterruptedException {
    Plan first = candidates.get(0).plan();
    Path folder = OutputPath.of(saveTo, first.manifest().data().domain() + "_choose", host());
    Models.Options models = spendOptions.models(host()).withNotices(this::note);
    BigDecimal budget = spendOptions.budget();
    if (dryRun) {
      print(DryRunText.ofCandidates(candidates, models.prices()));
      return Cli.DONE;
    }
    Runner.Options options = new Runner.Options(folder, resume, models, budget);
    Endpoint reader = planOptions.reader(first.data(), host(), true);
    if (reader == null) {
      return carryOut(candidates, options);
    }
    Chooser.check(
        candidates.stream()
            .map(one -> one.with(JudgeOptions.withReader(one.plan(), reader)))
            .toList(),
        options);
    TriedReader tried = tryReader(first.data(), reader, folder, models, budget);
    return carryOut(
        candidates.stream().map(one -> one.with(one.plan().readBy(tried))).toList(),
        new Runner.Options(folder, resume, models, budget, tried.spent()));
  }

  private int carryOut(List<Chooser.Candidate> candidates, Runner.Options options)
      throws InterruptedException {
    Chooser chooser = new Chooser(candidates, margin.movePointLeft(2).doubleValue(), options);
    maskWith(chooser::redact);
    tell(
        "Playing %s into %s"
            .formatted(Formats.count(candidates.size(), "candidate"), options.folder()));
    return Interrupts.guard(
        chooser::stop,
        () -> report(chooser.run(soFar -> tell(ChoiceText.progress(soFar))), options.folder()));
  }

  private int report(Chooser.End end, Path folder) {
    Choice choice = end.choice();
    if (choice != null) {
      err().println();
      print(json ? Json.pretty(choice) : ChoiceText.of(choice));
      tell("\nThe runs and " + Choice.FILE + " are in " + folder + ".");
    }
    if (end.stop() == null) {
      return Cli.DONE;
    }
    tell(end.stop().reason());
    tell(
        choice == null
            ? "Nothing was run. Give the same command to try again."
            : "To go on from there:\n" + resumeHint(saveTo == null ? folder : null, resume));
    return INCOMPLETE;
  }
}
