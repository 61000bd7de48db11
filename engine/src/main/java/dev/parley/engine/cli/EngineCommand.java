package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.command.Plugins;
import dev.parley.command.Version;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The entry point of engine.jar. */
@Command(
    name = "parley",
    description = "Finds out whether a customer-service AI agent does its job.",
    mixinStandardHelpOptions = true,
    versionProvider = Version.class,
    scope = ScopeType.INHERIT,
    usageHelpWidth = 100,
    sortOptions = false,
    abbreviateSynopsis = true)
public final class EngineCommand implements Callable<Integer>, Cli.Parent {
  private final Host host;

  @Spec private CommandSpec spec;

  @Option(
      names = Plugins.OPTION,
      paramLabel = "JAR",
      scope = ScopeType.INHERIT,
      order = Integer.MAX_VALUE,
      description = Plugins.DESCRIPTION)
  private List<Path> plugins = new ArrayList<>();

  EngineCommand(Host host) {
    this.host = host;
  }

  public static void main(String[] args) {
    Plugins.launch(EngineCommand.class, () -> new EngineCommand(Host.real()), args);
  }

  @Override
  public List<Class<?>> subcommands() {
    return CommandGroups.entries().stream().<Class<?>>map(CommandGroups.Entry::command).toList();
  }

  @Override
  public void arrange(CommandLine line) {
    HelpText.install(line);
  }

  /** They were loaded before the command line was parsed. */
  List<Path> plugins() {
    return plugins;
  }

  Host host() {
    return host;
  }

  @Override
  public Integer call() {
    PrintWriter err = spec.commandLine().getErr();
    spec.commandLine().usage(err);
    err.println("\nStart with a self-check, which needs no key: ./parley run --split lite");
    return Cli.BAD_INPUT;
  }
}
