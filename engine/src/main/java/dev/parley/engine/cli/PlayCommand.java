package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Cli;
import dev.parley.engine.model.Models;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.serve.TerminalPlay;
import dev.parley.engine.serve.TurnRunner;
import dev.parley.task.Task;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "play",
    description = "Be the agent, or the customer, in one task, and see the verdict.")
final class PlayCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "TASK",
      description =
          "A task's id, or the start of one, such as its family. Default: the first task.")
  private @Nullable String wanted;

  @Option(names = "--as", paramLabel = "SIDE", description = "agent (the default) or customer.")
  private Party me = Party.AGENT;

  @Mixin private TaskOptions taskOptions;
  @Mixin private PlayerOptions playerOptions;
  @Mixin private RuleOptions ruleOptions;

  @Override
  int execute() {
    refuseModelInMyPlace();
    Players players = playerOptions.resolve(host(), true);
    RunSpec spec = ruleOptions.apply(taskOptions.spec(players, host(), this::note));
    Task task = task(spec.tasks());
    Plan plan = spec.withTasks(List.of(task)).planWithout(me, this::note);
    out().println(Formats.line("Task " + task.id() + " of " + spec.data().name().describe() + "."));
    Models.Options models =
        Models.Options.defaults().withDelays(host().delays()).withNotices(this::note);
    try (TurnRunner stage = new TurnRunner(plan, me, models, new Budget(null, BigDecimal.ZERO))) {
      new TerminalPlay(plan, players.overrides(), stage, me, out())
          .play(new BufferedReader(new InputStreamReader(host().in(), UTF_8)));
    } catch (IOException e) {
      throw JsonInput.explain("Standard input", e);
    }
    return Cli.DONE;
  }

  private void refuseModelInMyPlace() {
    for (String flag :
        me == Party.AGENT
            ? List.of("--agent", "--agent-llm", "--user")
            : List.of("--user-llm", "--user")) {
      if (given().hasMatchedOption(flag)) {
        throw new BadInputException(
            "You are the "
                + me.name().toLowerCase(Locale.ROOT)
                + ", so leave out "
                + flag
                + ", or change sides with --as.");
      }
    }
  }

  private Task task(List<Task> tasks) {
    String start = requireNonNullElse(wanted, "");
    return tasks.stream()
        .filter(task -> task.id().equals(start))
        .findFirst()
        .or(() -> tasks.stream().filter(task -> task.id().startsWith(start)).findFirst())
        .orElseThrow(
            () ->
                new BadInputException(
                    "No task's id starts with "
                        + start
                        + ". Ids look like "
                        + tasks.get(0).id()
                        + "."));
  }
}
