package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.BenchmarkKinds;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.report.DomainText;
import dev.parley.engine.report.Formats;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "domain", description = "List the domains, or show one's policy, tools and splits.")
final class DomainCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "Such as indian_banking.")
  private @Nullable String name;

  @Mixin private DataOptions dataOptions;

  @Override
  int execute() {
    if (name == null) {
      list();
    } else {
      print(DomainText.of(dataOptions.load(name, host())));
    }
    return Cli.DONE;
  }

  /** Standard output has only names, for a script to loop over. */
  private void list() {
    DataSource source = dataOptions.source(host());
    if (source.folder() != null && !Files.isDirectory(source.folder())) {
      throw new BadInputException("--data-dir " + source.folder() + " is not a folder.");
    }
    List<String> ready = source.domains();
    ready.forEach(domain -> out().println(Formats.line(domain)));
    List<String> others = new ArrayList<>(BenchmarkKinds.domains());
    others.removeAll(ready);
    if (source.folder() == null && !others.isEmpty()) {
      note("These need their data as --data-dir: " + String.join(", ", others) + ".");
    }
    note("domain NAME shows a domain's policy, tools and splits.");
  }
}
