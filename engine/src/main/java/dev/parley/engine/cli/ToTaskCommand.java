package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.review.TaskDraft;
import dev.parley.engine.store.RunFolder;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "to-task",
    description = "Print a conversation as a task to edit, for a folder with a parley.yaml.")
final class ToTaskCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "RUN", description = "A run, such as one that import made.")
  private String run;

  @Parameters(
      index = "1",
      paramLabel = "ID",
      description = "The conversation's id, as the viewer shows it.")
  private String id;

  @Option(
      names = "--trial",
      paramLabel = "N",
      description = "Counted from 0, which is the default.")
  private int trial;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write it to this new file, such as tasks/refund.yaml.")
  private @Nullable Path out;

  @Override
  int execute() {
    String yaml = TaskDraft.of(RunFolder.find(run, host().workingFolder()), id, trial);
    if (out == null) {
      print(yaml);
      return Cli.DONE;
    }
    Path file = host().resolve(out);
    if (Files.exists(file)) {
      throw new BadInputException(
          file
              + " already exists. Choose another --out, or leave it out and append what is printed.");
    }
    WholeFiles.replace(file, yaml);
    tell("Wrote " + file + ". Edit it, and then try it with check.");
    return Cli.DONE;
  }
}
