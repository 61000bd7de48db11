package dev.parley.engine.cli;

import dev.parley.engine.report.Formats;
import dev.parley.engine.store.BenchmarkData;
import dev.parley.generator.cli.Cli;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Prove a dataset's tasks: each solution passes, and wrong routes fail.")
final class CheckCommand extends Subcommand {
  @Option(
      names = {"--domain", "-d"},
      paramLabel = "NAME",
      description = "The domain to check. Default: all in the dataset.")
  private @Nullable String domain;

  @Mixin private DataOptions dataOptions;

  @Override
  int execute() {
    boolean sound = true;
    for (String name : domain == null ? dataOptions.domains(host()) : List.of(domain)) {
      BenchmarkData data = dataOptions.load(name, host());
      List<String> problems = data.problems();
      problems.forEach(problem -> out().println(Formats.line(problem)));
      out()
          .println(
              "%s: %s, %s."
                  .formatted(
                      data.name().describe(),
                      Formats.count(data.benchmark().tasks().size(), "task"),
                      problems.isEmpty()
                          ? "all proved"
                          : Formats.count(problems.size(), "problem")));
      sound &= problems.isEmpty();
    }
    return sound ? Cli.DONE : Cli.CHECK_FAILED;
  }
}
