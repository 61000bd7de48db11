package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Cli;
import dev.parley.command.Plugins;
import dev.parley.engine.bench.Bench;
import dev.parley.engine.bench.BenchText;
import dev.parley.engine.bench.LoadTest;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.Selection;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description =
        "Measure Parley on this machine or, with --agent-llm, load-test a model's server.")
final class BenchCommand extends Subcommand {
  private static final List<Integer> USUAL_LEVELS = List.of(1, 2, 4, 8, 16, 32, 64);
  private static final int HIGHEST_LEVEL = 20_000;
  private static final double QUICK_SIZE = 0.05;

  @Option(
      names = {"--domain", "-d"},
      paramLabel = "NAME",
      description = "Default: ${DEFAULT-VALUE}.")
  private String domain = "airline";

  @Mixin private DataOptions dataOptions;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "WHICH",
      description =
          "Of the measurements cpu, steady and crowd. Default: all, which takes some minutes.")
  private @Nullable List<Bench.Kind> kinds;

  @Option(
      names = "--quick",
      description =
          "A twentieth of the conversations and the latency. Start-up then weighs on the figures.")
  private boolean quick;

  @Option(
      names = "--agent-llm",
      paramLabel = "MODEL",
      description = "The model to load-test. Its requests are real, and may cost money.")
  private @Nullable String model;

  @Option(names = "--agent-llm-args", paramLabel = "JSON", description = "As for run.")
  private @Nullable String modelArguments;

  @Option(
      names = "--levels",
      split = ",",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "How many requests at once. Default: 1,2,4,8,16,32,64.")
  private @Nullable List<Integer> levels;

  @Mixin private SpendOptions spendOptions;

  @Option(names = "--json", description = "Write the figures as JSON.")
  private boolean json;

  @Override
  int execute() throws InterruptedException {
    Endpoint endpoint = PlayerOptions.endpoint("agent", model, modelArguments, host(), true);
    if (endpoint == null ? levels != null : kinds != null || quick) {
      throw new BadInputException(
          "--levels goes with --agent-llm, and --only and --quick go without it.");
    }
    Benchmark data = dataOptions.load(domain, host());
    return endpoint == null ? measure(data) : loadTest(endpoint, data);
  }

  private int measure(Benchmark data) throws InterruptedException {
    List<String> dataArguments = new ArrayList<>(List.of("--domain", domain));
    dataArguments.addAll(dataOptions.arguments(host()));
    ((EngineCommand) spec().root().userObject())
        .plugins()
        .forEach(jar -> dataArguments.add(Plugins.OPTION + "=" + jar));
    Bench bench = new Bench(EngineCommand.class, data, dataArguments, quick ? QUICK_SIZE : 1);
    tell(
        "Measuring on %s, with %s and Java %s, against a scripted server."
            .formatted(
                data.name().describe(),
                Formats.count(Runtime.getRuntime().availableProcessors(), "core"),
                Runtime.version().feature()));
    List<Bench.Row> rows = new ArrayList<>();
    for (Bench.Kind kind : requireNonNullElse(kinds, List.of(Bench.Kind.values()))) {
      rows.add(bench.measure(kind));
      (json ? err() : out()).append("\n").append(BenchText.of(rows.get(rows.size() - 1))).flush();
    }
    print(json ? Json.pretty(rows) : "");
    return Cli.DONE;
  }

  private int loadTest(Endpoint endpoint, Benchmark data) throws InterruptedException {
    Models.Options models = spendOptions.models(host()).withNotices(this::note);
    int highest = Math.min(HIGHEST_LEVEL, requireNonNullElse(models.ceiling(), HIGHEST_LEVEL));
    List<Integer> rising =
        requireNonNullElse(levels, USUAL_LEVELS).stream()
            .map(level -> Math.min(level, highest))
            .distinct()
            .sorted()
            .toList();
    Players players =
        new Players(Participant.MODEL, false, endpoint, null, null, null, PromptOverrides.ours());
    Plan plan =
        RunSpec.of(data, new Selection("base", List.of(), null), players)
            .planWithout(Party.CUSTOMER, note -> {});
    LoadTest test = new LoadTest(plan, models, spendOptions.newBudget());
    tell(
        "Sending %s to %s."
            .formatted(
                Formats.count(rising.stream().mapToLong(LoadTest::requestsAt).sum(), "request"),
                Formats.line(endpoint.toString())));
    return Interrupts.guard(
        test::stop,
        () -> {
          List<LoadTest.Level> measured =
              rising.stream()
                  .takeWhile(level -> test.stopped().isEmpty())
                  .flatMap(level -> test.measure(level).stream())
                  .toList();
          if (!measured.isEmpty()) {
            print(json ? Json.pretty(measured) : BenchText.of(measured));
          }
          test.stopped().ifPresent(stop -> tell(stop.reason()));
          return test.stopped().isPresent() ? INCOMPLETE : Cli.DONE;
        });
  }
}
