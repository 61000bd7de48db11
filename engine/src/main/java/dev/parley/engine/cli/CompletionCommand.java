package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.BenchmarkKinds;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

@Command(
    name = "completion",
    description = {
      "Write a script that completes commands and options in bash and zsh.",
      "Save it, and source that file from ~/.bashrc or ~/.zshrc."
    })
final class CompletionCommand extends Subcommand {
  @Override
  int execute() {
    Map<String, List<String>> values =
        Map.of("--domain", BenchmarkKinds.domains(), "--agent", PlayerOptions.agents());
    CommandLine parley = Cli.withSubcommands(new EngineCommand(host()));
    for (CommandLine command : parley.getSubcommands().values()) {
      values.forEach((name, words) -> suggest(command.getCommandSpec(), name, words));
      suggestFiles(command.getCommandSpec());
    }
    print(AutoComplete.bash("parley", parley));
    return Cli.DONE;
  }

  private static void suggest(CommandSpec command, String name, List<String> words) {
    OptionSpec option = command.findOption(name);
    if (option != null) {
      // The script names each list of values for its option's label, so the labels must differ.
      command
          .remove(option)
          .addOption(
              option.toBuilder().paramLabel(name.substring(2)).completionCandidates(words).build());
    }
  }

  /** Runs and prices are taken as text, though they are mostly paths. */
  private static void suggestFiles(CommandSpec command) {
    for (ArgSpec argument : List.copyOf(command.args())) {
      if (argument instanceof OptionSpec option && option.paramLabel().matches("FILE.*|RUN")) {
        command
            .remove(option)
            .addOption(OptionSpec.builder(option.names()).type(Path.class).build());
      } else if (argument instanceof PositionalParamSpec place
          && !place.paramLabel().matches("NAME|COMMAND|TASK")) {
        command
            .remove(place)
            .addPositional(
                PositionalParamSpec.builder().index(place.index()).type(Path.class).build());
      }
    }
  }
}
