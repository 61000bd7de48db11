package dev.parley.engine.cli;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Cli;
import dev.parley.engine.store.OutputGuard;
import dev.parley.engine.store.StoredRun;
import dev.parley.engine.view.HtmlReport;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Write a run as one HTML file that opens offline.")
final class ReportCommand extends Subcommand {
  @Parameters(
      paramLabel = "RUN",
      description = "A run's folder, its name under runs/, or a results file.")
  private String run;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.html",
      description = "Where to write it.")
  private @Nullable Path out;

  @Option(
      names = "--max-conversations",
      paramLabel = "N",
      description = "How many to include in full, failures first. Default: 500.")
  private int limit = 500;

  @Override
  int execute() {
    if (limit < 0) {
      throw new BadInputException("--max-conversations is 0 or more, not " + limit + ".");
    }
    StoredRun stored = open(run);
    Path file = host().resolve(requireNonNull(out));
    OutputGuard.requireNoPartOfRun(file, List.of(stored));
    if (Files.isRegularFile(file) && file.toString().matches("(?i).*\\.(jsonl?|zip)")) {
      throw new BadInputException(file + " may be part of a run. Choose another --out.");
    }
    WholeFiles.replace(file, stream -> HtmlReport.write(stored, limit, stream));
    tell("Wrote " + file + ".");
    return Cli.DONE;
  }
}
