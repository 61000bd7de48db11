package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataCheck;
import dev.parley.engine.report.Formats;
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
    for (String name : domain == null ? dataOptions.source(host()).domains() : List.of(domain)) {
      Benchmark data = dataOptions.load(name, host());
      DataCheck check = data.check();
      report(data, check);
      sound &= check.problems().isEmpty();
    }
    return sound ? Cli.DONE : Cli.CHECK_FAILED;
  }

  private void report(Benchmark data, DataCheck check) {
    List<String> problems = check.problems();
    check.readings().forEach(reading -> out().println(Formats.line(reading)));
    check.notes().forEach(note -> out().println("note: " + Formats.line(note)));
    problems.forEach(problem -> out().println(Formats.line(problem)));
    out()
        .println(
            "%s: %s, %s."
                .formatted(
                    data.name().describe(),
                    Formats.count(data.tasks().size(), "task"),
                    problems.isEmpty()
                        ? check.ifSound()
                        : Formats.count(problems.size(), "problem")));
    check.limits().forEach(limit -> out().println("  " + limit));
  }
}
