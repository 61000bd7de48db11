package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.report.DomainText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "domain", description = "Show a domain's policy, tools and splits.")
final class DomainCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", description = "Such as indian_banking.")
  private String name;

  @Mixin private DataOptions dataOptions;

  @Override
  int execute() {
    out().print(DomainText.of(dataOptions.load(name, host())));
    return Cli.DONE;
  }
}
