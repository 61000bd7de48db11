package dev.parley.engine.cli;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.learn.LearnedGuidelines;
import dev.parley.engine.learn.Learner;
import dev.parley.engine.learn.StudyText;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.run.QuestionBatch;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "learn",
    description = "Have the agent's model draw guidelines from its own training run.")
final class LearnCommand extends Subcommand {
  @Parameters(paramLabel = "RUN", description = "A run of --split train, or such a results file.")
  private String name;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "Where to write the JSON. The Markdown and the journal go beside it.")
  private @Nullable Path out;

  @Option(
      names = "--agent-llm",
      paramLabel = "MODEL",
      description = "The model that writes the rules. Default: the run's agent.")
  private @Nullable String model;

  @Option(
      names = "--agent-llm-args",
      paramLabel = "JSON",
      description = "As for run. A run holds no key, so give it here or in the environment.")
  private @Nullable String modelArguments;

  @Mixin private DataOptions dataOptions;
  @Mixin private TemplateOptions templateOptions;
  @Mixin private SpendOptions spendOptions;

  @Option(
      names = "--auto-resume",
      description =
          "Write the files again if they are there. Learning that stopped resumes without it.")
  private boolean replace;

  @Override
  int execute() throws InterruptedException {
    StoredRun run = open(name);
    Path given = host().resolve(requireNonNull(out));
    Path markdown = LearnedGuidelines.beside(given, ".md");
    Path file =
        given.toString().equalsIgnoreCase(markdown.toString())
            ? LearnedGuidelines.beside(given, ".json")
            : given;
    for (Path path : List.of(file, markdown)) {
      if (Files.exists(path)
          && !(replace && Files.exists(LearnedGuidelines.beside(file, ".journal.jsonl")))) {
        throw new BadInputException(
            path + " is there already, and would be lost. Choose another --out.");
      }
    }
    Learner learner = new Learner(run, data(run), List.of(), templateOptions.load(host()));
    CountView view = new CountView(err(), host().terminal());
    QuestionBatch questions =
        new QuestionBatch(
            endpoint(run.manifest().agent()),
            spendOptions.models(host()).withNotices(view::notice),
            spendOptions.newBudget());
    return ask(
        questions,
        () -> {
          LearnedGuidelines learned;
          try (view) {
            learned =
                learner.learn(
                    questions, LearnedGuidelines.beside(file, ".journal.jsonl"), view::show);
          }
          learned.write(file);
          print(StudyText.of(learned));
          tell(
              "\nWrote "
                  + file
                  + " and "
                  + markdown
                  + ". Try them with: run --split test --guidelines "
                  + file);
          return Cli.DONE;
        });
  }

  private Endpoint endpoint(Role agent) {
    if (model != null) {
      return Endpoint.resolve("agent", model, modelArguments, host().variables());
    }
    if (!agent.callsModel()) {
      throw new BadInputException(
          "The run's agent, "
              + agent.name()
              + ", is no model that Parley can ask. Name one with --agent-llm.");
    }
    return Endpoint.like(
        "agent", requireNonNull(agent.model()), modelArguments, host().variables());
  }

  /** The splits and the records are what tell a leak, and a results file has neither. */
  private Benchmark data(StoredRun run) {
    if (run instanceof RunFolder folder) {
      return folder.data();
    }
    DataLabel label = run.manifest().data();
    return dataOptions
        .source(label.domain(), host())
        .dataOf(label, run.manifest().rules().protocol());
  }
}
