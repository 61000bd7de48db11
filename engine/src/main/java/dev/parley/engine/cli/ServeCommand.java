package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.command.Cli;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.net.Binding;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.serve.EnvironmentServer;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.RunFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description =
        "Serve the environment over HTTP and MCP, for an agent or a training loop of your own.")
final class ServeCommand extends Subcommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description =
          "Default: " + EnvironmentServer.USUAL_PORT + " if it is free. 0 takes any free port.")
  private @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "Where to listen. Default: 127.0.0.1. Any other address needs a token in PARLEY_TOKEN.")
  private String address = Binding.LOOPBACK;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      description = "In place of PARLEY_TOKEN. Other users of this machine can see it.")
  private @Nullable String token;

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "Another name by which callers reach it. Repeatable.")
  private List<String> otherNames = new ArrayList<>();

  @Option(
      names = "--max-episodes",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "The most episodes open at once. Default: ${DEFAULT-VALUE}.")
  private int maxEpisodes = 20_000;

  @Option(
      names = "--idle-timeout",
      paramLabel = "SECONDS",
      converter = Positive.Whole.class,
      description =
          "Drop an episode that gets no request for this long. Default: ${DEFAULT-VALUE}.")
  private int idleSeconds = 1_800;

  @Option(
      names = "--agent-name",
      paramLabel = "NAME",
      description = "What the stored run calls the agent. Default: ${DEFAULT-VALUE}.")
  private String agentName = "served";

  @Option(
      names = "--save-to",
      paramLabel = "X",
      description = "Keep finished episodes in runs/X, or at the path X if it has a slash.")
  private @Nullable String saveTo;

  @Option(
      names = "--stop-on-input",
      description =
          "Stop at a line on standard input, or at its end: for a program that starts the server.")
  private boolean stopOnInput;

  @Mixin private TaskOptions taskOptions;
  @Mixin private CustomerOptions customerOptions;
  @Mixin private PromptOptions promptOptions;
  @Mixin private GuidelineOptions guidelineOptions;
  @Mixin private RuleOptions ruleOptions;
  @Mixin private SpendOptions spendOptions;

  @Override
  int execute() throws InterruptedException {
    EnvironmentServer.Access access =
        new EnvironmentServer.Access(
            new Binding("--", address, port),
            otherNames,
            token == null ? host().variables().get("PARLEY_TOKEN").orElse(null) : token);
    Players plain =
        customerOptions.facing(
            EnvironmentServer.callers(agentName), promptOptions.load(host()), host(), true);
    RunSpec spec =
        guidelineOptions.apply(
            ruleOptions.apply(taskOptions.spec(plain, host(), this::note)), host(), this::note);
    Plan plan = spec.plan(this::note);
    DataLabel data = plan.manifest().data();
    Path folder = OutputPath.of(saveTo, data.domain() + "_served", host());
    Endpoint reader = customerOptions.reader(plan.data(), host(), true);
    Budget budget = spendOptions.newBudget();
    if (reader != null) {
      EnvironmentServer.requireUnused(folder);
      TriedReader tried =
          tryReader(
              plan.data(), reader, folder, spendOptions.models(host()), spendOptions.budget());
      plan = plan.readBy(tried);
      budget.add(tried.spent());
    }
    EnvironmentServer server =
        new EnvironmentServer(
            new EnvironmentServer.Offer(
                spec,
                plan,
                data.seed() != null && !taskOptions.isNarrowed(),
                data.seed() != null && !taskOptions.hasDataFolder()),
            new EnvironmentServer.Options(
                folder,
                access,
                new EnvironmentServer.Limits(
                    requireNonNull(plan.data().concurrency(maxEpisodes)),
                    Duration.ofSeconds(idleSeconds)),
                spendOptions.models(host()).withNotices(this::note),
                budget));
    CountDownLatch stopped = new CountDownLatch(1);
    if (stopOnInput) {
      onInput(stopped::countDown);
    }
    return Interrupts.guard(
        stop -> stopped.countDown(),
        () -> {
          try (server) {
            out().println(server.address());
            tell(
                "Serving %s of %s. Finished episodes go to %s. Press Ctrl-C to stop."
                    .formatted(
                        Formats.count(spec.tasks().size(), "task"), data.describe(), folder));
            stopped.await();
          }
          tell(whereStored(folder, server.hasStorageFailed()));
          return server.hasStorageFailed() ? INCOMPLETE : Cli.DONE;
        });
  }

  private void onInput(Runnable action) {
    Thread reader =
        new Thread(
            () -> {
              new Scanner(host().in(), UTF_8).hasNextLine();
              action.run();
            },
            "parley-input");
    reader.setDaemon(true);
    reader.start();
  }

  private static String whereStored(Path folder, boolean failed) {
    Path others = EnvironmentServer.otherRuns(folder);
    List<String> sentences = new ArrayList<>();
    if (RunFolder.isAt(folder)) {
      sentences.add("The run is in " + folder + ".");
    }
    if (Files.isDirectory(others)) {
      sentences.add("Each other data seed has a run in " + others + ".");
    }
    if (failed) {
      sentences.add("Some episodes could not be stored.");
    }
    return sentences.isEmpty()
        ? "No episode was finished, so nothing is stored."
        : String.join(" ", sentences);
  }
}
