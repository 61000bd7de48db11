package dev.parley.engine.cli;

import dev.parley.generator.cli.GeneratorCommand;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Lists commands and their arguments, hidden ones too, under every name that they answer to. */
final class CommandListing {
  private CommandListing() {}

  static Listing ofBothJars() {
    EngineCommand engine = new EngineCommand(Host.real());
    CommandLine parley = new CommandLine(engine);
    engine.subcommands().forEach(one -> parley.addSubcommand(new CommandLine(one)));
    Listing listing = new Listing();
    add(listing, "parley", parley.getCommandSpec());
    add(listing, "generator", new CommandLine(new GeneratorCommand()).getCommandSpec());
    return listing;
  }

  static Listing add(Listing listing, String command, CommandSpec spec) {
    for (ArgSpec argument : spec.args()) {
      List<String> names =
          argument instanceof OptionSpec option ? List.of(option.names()) : List.of("arguments");
      for (String name : names) {
        // Positional arguments are told apart by their place, as their labels are only help.
        String shown =
            argument instanceof CommandLine.Model.PositionalParamSpec positional
                ? name + " at " + positional.index()
                : name;
        add(listing, command, shown, argument);
      }
    }
    spec.subcommands()
        .forEach((name, below) -> add(listing, command + " " + name, below.getCommandSpec()));
    return listing;
  }

  private static void add(Listing listing, String command, String name, ArgSpec argument) {
    String byDefault = Objects.toString(argument.defaultValue(), null);
    if (byDefault == null) {
      byDefault = Objects.toString(argument.initialValue(), "");
    }
    listing.add(command, name + " takes " + argument.arity());
    if (argument.arity().min() == 0 && argument.arity().max() == 1) {
      listing.add(command, name + " takes 1"); // One that became optional still takes its value.
    }
    if (!List.of("", "false", "[]", "{}").contains(byDefault)) {
      listing.add(command, name + " defaults to " + byDefault);
    }
    if (argument.isMultiValue()) {
      listing.add(command, name + " repeats");
    }
    if (!argument.splitRegex().isEmpty()) {
      listing.add(command, name + " is split at " + argument.splitRegex());
    }
    if (argument.completionCandidates() != null) {
      argument.completionCandidates().forEach(one -> listing.add(command, name + " can be " + one));
    }
    if (argument.required()) {
      listing.add(command, Listing.REQUIRES + name);
    }
  }
}
