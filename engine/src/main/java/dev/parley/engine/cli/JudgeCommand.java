package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Cli;
import dev.parley.engine.judge.AuditText;
import dev.parley.engine.judge.JudgeRunner;
import dev.parley.engine.judge.JudgeSettings;
import dev.parley.engine.judge.JudgeVisibility;
import dev.parley.engine.judge.RatedRun;
import dev.parley.engine.judge.RatingScale;
import dev.parley.engine.judge.RatingsFile;
import dev.parley.engine.judge.Rubric;
import dev.parley.engine.judge.StoredRatings;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TextTable;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.QuestionBatch;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.text.Templates;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "judge",
    description = "Have a model rate stored conversations, or import ratings made elsewhere.")
final class JudgeCommand extends Subcommand {
  @Parameters(paramLabel = "RUN", arity = "1..*", description = "A run, or a results file.")
  private List<String> names;

  @Option(
      names = "--rubric",
      paramLabel = "RUBRIC",
      description =
          "policy (the default), satisfaction, helpfulness, coherence, or a file of your own.")
  private @Nullable String rubricName;

  @Option(names = "--judge-llm", paramLabel = "MODEL", description = "The model that rates.")
  private @Nullable String model;

  @Option(
      names = "--judge-llm-args",
      paramLabel = "JSON",
      description = "As run's --agent-llm-args.")
  private @Nullable String modelArguments;

  @Option(
      names = {"--ratings", "--import"},
      paramLabel = "FILE.csv",
      description =
          "Import ratings in place of asking a model. Columns: task_id, score, and perhaps trial, run and reason.")
  private @Nullable Path ratings;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What to call this judge. Default: its rubric and model, or imported.")
  private @Nullable String name;

  @Option(
      names = "--scale",
      paramLabel = "LOW-HIGH",
      description = "Of your own rubric or ratings. Default: 1-7.")
  private @Nullable String scale;

  @Option(
      names = "--sees",
      paramLabel = "WHAT",
      description =
          "What your own rubric or raters are shown: policy (the default: the transcript, the policy and the goal), transcript, or customer (only the words).")
  private @Nullable JudgeVisibility sight;

  @Mixin private TemplateOptions templateOptions;
  @Mixin private SpendOptions spendOptions;

  @Option(names = "--auto-resume", hidden = true)
  @SuppressWarnings("unused") // Judging always resumes, and scripts pass this out of habit.
  private boolean resume;

  @Override
  int execute() throws InterruptedException {
    List<StoredRun> runs = openAll(names);
    if (ratings != null) {
      if (model != null || rubricName != null) {
        throw new BadInputException(
            "--ratings asks no model, so leave out --judge-llm and --rubric.");
      }
      JudgeSettings rater = JudgeSettings.imported(name, ownSight(), ownScale());
      return report(rater, runs, RatingsFile.importInto(runs, host().resolve(ratings), rater));
    }
    Rubric rubric = rubric(templateOptions.load(host()));
    Endpoint endpoint = PlayerOptions.endpoint("judge", model, modelArguments, host(), true);
    if (endpoint == null) {
      throw new BadInputException(
          "Name the judge with --judge-llm, or import ratings with --ratings FILE.csv.");
    }
    JudgeSettings rater = JudgeSettings.of(name, rubric, endpoint.settings());
    CountView view = new CountView(err(), host().terminal());
    Budget budget = spendOptions.newBudget();
    QuestionBatch questions =
        new QuestionBatch(endpoint, spendOptions.models(host()).withNotices(view::notice), budget);
    JudgeRunner judging = new JudgeRunner(rubric, rater, questions);
    return ask(
        questions,
        () -> {
          runs.forEach(judging::check);
          List<StoredRatings> judgements;
          try (view) {
            judgements =
                runs.stream()
                    .map(
                        run ->
                            judging.rate(
                                run,
                                done ->
                                    view.show(
                                        "Rating " + run.name(), done, run.manifest().planned())))
                    .toList();
          }
          tell(
              "Asked "
                  + Formats.count(questions.calls(), "new question")
                  + "."
                  + (budget.spent().signum() > 0
                      ? " These ratings have cost " + Formats.dollars(budget.spent()) + " in all."
                      : ""));
          return report(rater, runs, judgements);
        });
  }

  private Rubric rubric(Templates templates) {
    String given = requireNonNullElse(rubricName, "policy");
    Optional<Rubric> ours = Rubric.named(given, templates);
    if (ours.isPresent() && (scale != null || sight != null)) {
      throw new BadInputException("--scale and --sees go with a rubric or ratings of your own.");
    }
    return ours.orElseGet(
        () -> Rubric.read(host().resolve(Path.of(given)), ownSight(), ownScale(), templates));
  }

  private JudgeVisibility ownSight() {
    return requireNonNullElse(sight, JudgeVisibility.POLICY);
  }

  private RatingScale ownScale() {
    return scale == null ? RatingScale.SEVEN : RatingScale.parse(scale);
  }

  private int report(JudgeSettings rater, List<StoredRun> runs, List<StoredRatings> judgements) {
    TextTable table = new TextTable("Run", "Rated", "Unreadable", "Mean score");
    for (int i = 0; i < runs.size(); i++) {
      RatedRun rated = new RatedRun(runs.get(i), judgements.get(i));
      OptionalDouble mean = rated.meanScore();
      table.add(
          runs.get(i).name(),
          Formats.number(rated.rated()),
          Formats.number(rated.unreadable()),
          mean.isPresent() ? AuditText.decimal(mean.getAsDouble()) : "n/a");
    }
    out().println(Formats.line("Judge " + rater.name() + ": " + rater.describe()) + "\n");
    table.lines().forEach(out()::println);
    tell(
        "\nEach score, with its reason, is in "
            + judgements.get(0).folder()
            + (runs.size() > 1 ? " and its like" : "")
            + ".");
    tell(
        "A judge's score is no verified outcome. To learn how far to trust it: audit RUN... --out audit.json");
    return Cli.DONE;
  }
}
