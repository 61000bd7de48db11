package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.value.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "help", description = "Show a command's options.")
final class HelpCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "COMMAND", description = "Default: list the commands.")
  private @Nullable String name;

  @Override
  int execute() {
    CommandLine parley = Cli.withSubcommands(new EngineCommand(host()));
    CommandLine command = name == null ? parley : parley.getSubcommands().get(name);
    if (command == null) {
      throw new BadInputException("There is no command \"" + name + "\". help lists them.");
    }
    command.usage(out());
    return Cli.DONE;
  }
}
