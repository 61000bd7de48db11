package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.learn.LearnedGuidelines;
import dev.parley.engine.learn.Learner;
import dev.parley.engine.learn.Study;
import dev.parley.engine.learn.StudyRunner;
import dev.parley.engine.learn.StudyText;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.QuestionBatch;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.Selection;
import dev.parley.engine.run.Stop;
import dev.parley.engine.store.RunFolder;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evolve",
    description =
        "Run the training tasks, learn guidelines, and test them on held-out tasks. The same command resumes it.")
final class EvolveCommand extends Subcommand {
  @Option(
      names = {"--domain", "-d"},
      paramLabel = "NAME",
      description = "Default: ${DEFAULT-VALUE}.")
  private String domain = DataSource.USUAL_DOMAIN;

  @Mixin private DataOptions dataOptions;

  @Option(
      names = "--test-seed",
      paramLabel = "N",
      description =
          "Test on the dataset of this seed, which has other customers, tasks and figures.")
  private @Nullable Long testSeed;

  @Option(
      names = "--test-split",
      paramLabel = "NAME",
      description = "Default: test. With --test-seed, any split is held out.")
  private String testSplit = "test";

  @Option(
      names = "--num-tasks",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Only the first N tasks of each split.")
  private @Nullable Integer taskLimit;

  @Option(
      names = "--num-trials",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Of each held-out task in each arm. Default: ${DEFAULT-VALUE}.")
  private int trials = 4;

  @Option(
      names = "--train-trials",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Of each training task. Default: as --num-trials.")
  private @Nullable Integer trainTrials;

  @Option(
      names = "--min-support",
      paramLabel = "K",
      split = ",",
      converter = Positive.Whole.class,
      description =
          "The K of sup-K. Of several, the best on a fifth of the training tasks is taken. Default: 3.")
  private @Nullable List<Integer> supports;

  @Mixin private PlayerOptions playerOptions;
  @Mixin private RuleOptions ruleOptions;
  @Mixin private SpendOptions spendOptions;

  @Option(
      names = "--save-to",
      paramLabel = "X",
      description = "Keep the study in runs/X, or at the path X if it has a slash.")
  private @Nullable String saveTo;

  @Option(names = "--auto-resume", hidden = true)
  @SuppressWarnings("unused") // A study always resumes, and scripts pass this out of habit.
  private boolean resume;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  @Override
  int execute() throws InterruptedException {
    Players players = playerOptions.resolve(host(), true);
    Endpoint model = players.agentModel();
    if (model == null) {
      throw new BadInputException("evolve teaches a model: give --agent-llm.");
    }
    Benchmark named = dataOptions.loadToRun(domain, players.solo(), host(), this::note);
    Path folder = OutputPath.of(saveTo, domain + "_evolve", host());
    Benchmark data = dataOptions.toResume(folder.resolve("train"), named, host(), this::note);
    RunSpec training =
        part(data, "train", players).withTrials(requireNonNullElse(trainTrials, trials));
    RunSpec test =
        part(StudyRunner.testData(data, testSeed, folder, this::note), testSplit, players)
            .withTrials(trials);

    if (RunFolder.isAt(folder)) {
      throw new BadInputException(folder + " holds a run, and a study needs a folder of its own.");
    }
    Stages stages = new Stages(model, spendOptions.models(host()));
    StudyRunner evolution =
        new StudyRunner(folder, training, test, requireNonNullElse(supports, List.of(3)), stages);
    return Interrupts.guard(stages.stopped::complete, () -> carryOut(evolution, folder));
  }

  private RunSpec part(Benchmark data, String split, Players players) {
    return ruleOptions.apply(RunSpec.of(data, new Selection(split, List.of(), taskLimit), players));
  }

  private int carryOut(StudyRunner evolution, Path folder) throws InterruptedException {
    try {
      Study study = evolution.run();
      err().println();
      print(json ? Json.pretty(study) : StudyText.of(study));
      tell("\nThe runs, the rules and study.json are in " + folder + ".");
      if (study.arms().stream().allMatch(arm -> arm.unscored() == 0)) {
        return Cli.DONE;
      }
      tell("Some conversations are unscored. To try them again:");
    } catch (StudyRunner.Stopped | QuestionBatch.Stopped stopped) {
      tell(String.valueOf(stopped.getMessage()));
      tell("To go on from there:");
    }
    tell(resumeHint(saveTo == null ? folder : null, true));
    return INCOMPLETE;
  }

  /** Carries out each stage with a view of its progress, under one budget and one Ctrl-C. */
  private final class Stages implements StudyRunner.Stages {
    final CompletableFuture<Stop> stopped = new CompletableFuture<>();
    private final Endpoint model;
    private final Models.Options models;

    Stages(Endpoint model, Models.Options models) {
      this.model = model;
      this.models = models;
    }

    @Override
    public Progress run(Plan plan, Path folder, BigDecimal spent) throws InterruptedException {
      try (ProgressView view =
          new ProgressView(err(), host().terminal(), plan.manifest(), folder)) {
        Runner runner =
            new Runner(
                plan,
                new Runner.Options(
                    folder, true, models.withNotices(view::notice), spendOptions.budget(), spent));
        maskWith(runner::redact);
        Future.fromCompletionStage(stopped).onSuccess(runner::stop);
        return runner.run(view::show);
      }
    }

    @Override
    public LearnedGuidelines learn(Learner learner, Path journal, BigDecimal spent) {
      try (CountView view = new CountView(err(), host().terminal());
          QuestionBatch questions =
              new QuestionBatch(
                  model,
                  models.withNotices(view::notice),
                  new Budget(spendOptions.budget(), spent))) {
        Future.fromCompletionStage(stopped).onSuccess(questions::stop);
        return learner.learn(questions, journal, view::show);
      }
    }

    @Override
    public void note(String text) {
      EvolveCommand.this.note(text);
    }
  }
}
