package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Cli;
import dev.parley.engine.choose.EarlyStop;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Progress;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.Stop;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.serve.DeployedAgent;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.suite.Attempt;
import dev.parley.engine.suite.SuiteResult;
import dev.parley.engine.suite.SuiteRules;
import dev.parley.engine.suite.SuiteRunner;
import dev.parley.engine.suite.SuiteText;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import io.vertx.core.Future;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

@Command(
    name = "test",
    description =
        "Run a folder's tasks as a test suite, and name each one that fails. Exit 1 if the suite fails.")
final class TestCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description =
          "The folder of tasks. Default: this one, unless --domain, --split or --data-dir names others.")
  private @Nullable Path dir;

  @Mixin private SuiteOptions suiteOptions;

  @Option(names = "--json", description = "Write the results as JSON.")
  private boolean json;

  @Mixin private PlanOptions planOptions;
  @Mixin private DeployedOptions deployedOptions;
  @Mixin private SpendOptions spendOptions;

  @Option(
      names = "--save-to",
      paramLabel = "X",
      description =
          "Keep the run in runs/X, or at the path X if it has a slash. Retries go beside it.")
  private @Nullable String saveTo;

  @Option(
      names = "--auto-resume",
      description = "Continue the suite that --save-to names, if it is there.")
  private boolean resume;

  /** Caught here because picocli would repeat them all, and one of them may hold a key. */
  @Unmatched private List<String> unknown = new ArrayList<>();

  private final CompletableFuture<Stop> interrupted = new CompletableFuture<>();
  private @Nullable TriedReader reader;
  private EarlyStop.@Nullable Rule stoppingRule;
  private @Nullable EarlyStop firstRound;
  private BigDecimal spent = BigDecimal.ZERO;

  @Override
  int execute() throws InterruptedException {
    refuseUnknown(unknown, "test takes one folder, and options. Put JSON in single quotes.");
    nameTheFolder();
    try (DeployedAgent deployed = deployedOptions.start(this, spendOptions)) {
      return test(deployed);
    }
  }

  /** DIR is another way to give {@code --data-dir}. */
  private void nameTheFolder() {
    if (dir != null && given().hasMatchedOption("--data-dir")) {
      throw new BadInputException("Give the folder as DIR or as --data-dir, not both.");
    }
    if (dir != null
        || Stream.of("--data-dir", "--domain", "--split").noneMatch(given()::hasMatchedOption)) {
      spec().findOption("--data-dir").setValue(requireNonNullElse(dir, Path.of(".")));
    }
  }

  private int test(@Nullable DeployedAgent deployed) throws InterruptedException {
    int retries = suiteOptions.retries();
    Path resumed = resume && saveTo != null ? OutputPath.of(saveTo, "", host()) : null;
    RunSpec spec = planOptions.spec(deployed, resumed, host(), true, this::note);
    Plan plan = spec.plan(this::note);
    Path folder = OutputPath.of(saveTo, plan.manifest().data().domain() + "_test", host());
    SuiteRunner runner = new SuiteRunner(spec, folder, retries);
    if (!resume || !RunFolder.isAt(folder)) {
      runner.requireNoEarlierRetries();
    }
    Endpoint readerModel = planOptions.reader(plan.data(), host(), true);
    Plan read = JudgeOptions.withReader(plan, readerModel);
    SuiteRules rules = suiteOptions.rules(read, host(), this::note);
    stoppingRule = suiteOptions.stoppingRule(rules);
    if (plan.manifest().agent().model() == null) {
      note(
          "A built-in agent plays, which checks the tasks. To test yours, give --agent-url or --agent-llm.");
    }
    if (readerModel != null) {
      Models.Options models = spendOptions.models(host());
      Runner.check(read, folder, resume, models);
      reader = tryReader(plan.data(), readerModel, folder, models, spendOptions.budget());
      spent = reader.spent();
    }
    return Interrupts.guard(
        interrupted::complete,
        () -> {
          SuiteResult result = play(plan, runner, rules);
          print(json ? Json.pretty(result) : SuiteText.plain(result));
          suiteOptions.write(read, result, host(), this::note);
          return report(result, folder);
        });
  }

  private SuiteResult play(Plan plan, SuiteRunner runner, SuiteRules rules)
      throws InterruptedException {
    Map<String, List<Attempt>> attempts = runner.run(plan, this::launch, this::note);
    if (firstRound == null || firstRound.earlyAnswer().isEmpty()) {
      return rules.decide(plan.manifest(), plan.tasks(), attempts);
    }
    return rules
        .decide(plan.manifest(), plan.tasks().stream().filter(runner::wasPlayed).toList(), attempts)
        .stoppedEarly(plan.tasks().size(), firstRound.earlyAnswer().get(), firstRound.isBelow());
  }

  private Progress launch(Plan stated, Path folder) throws InterruptedException {
    Plan plan = reader == null ? stated : stated.readBy(reader);
    try (ProgressView view = new ProgressView(err(), host().terminal(), plan.manifest(), folder)) {
      Models.Options models = spendOptions.models(host()).withNotices(view::notice);
      Runner.Options options =
          new Runner.Options(folder, resume, models, spendOptions.budget(), spent);
      Progress end;
      if (stoppingRule != null && firstRound == null) {
        firstRound = new EarlyStop(plan, options, stoppingRule);
        maskWith(firstRound::redact);
        Future.fromCompletionStage(interrupted).onSuccess(firstRound::stop);
        end = firstRound.run(err()::println);
      } else {
        Runner runner = new Runner(plan, options);
        maskWith(runner::redact);
        Future.fromCompletionStage(interrupted).onSuccess(runner::stop);
        end = runner.run(view::show);
      }
      spent = spent.max(end.spent());
      if (end.stop() != null) {
        view.notice(end.stop().reason());
      }
      return end;
    }
  }

  private int report(SuiteResult result, Path folder) {
    if (RunFolder.isAt(folder)) {
      tell("\nThe conversations are in " + folder + ", and the command view shows them.");
      if (result.decision() == SuiteResult.Decision.INCOMPLETE) {
        tell("To go on from there:");
        tell(resumeHint(saveTo == null ? folder : null, resume));
      }
    }
    return switch (result.decision()) {
      case PASSED -> Cli.DONE;
      case FAILED -> Cli.CHECK_FAILED;
      case INCOMPLETE -> INCOMPLETE;
    };
  }
}
