package dev.parley.engine.cli;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.report.Tau2Export;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.engine.store.WholeFiles;
import dev.parley.generator.cli.Cli;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a run in another format.")
final class ExportCommand extends Subcommand {
  enum Format {
    TAU2
  }

  @Parameters(paramLabel = "RUN", description = "A run's folder, or its name under runs/.")
  private String run;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "tau2 (the default): a τ²-bench results file.")
  private Format format = Format.TAU2;

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where to write it.")
  private @Nullable Path out;

  @Override
  int execute() {
    StoredRun stored = StoredRun.open(run, host().workingFolder());
    Path file = host().resolve(requireNonNull(out));
    if (RunFolder.owns(file)) {
      throw new BadInputException(file + " is part of a run. Choose another --out.");
    }
    WholeFiles.Content content =
        switch (format) {
          case TAU2 -> stream -> Tau2Export.write(stored, stream);
        };
    WholeFiles.replace(file, content);
    err().println("Wrote " + file + ".");
    return Cli.DONE;
  }
}
