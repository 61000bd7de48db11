package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.report.Formats;
import dev.parley.engine.review.ChatImport;
import dev.parley.engine.review.ChatLog;
import dev.parley.engine.review.Review;
import dev.parley.engine.review.ReviewText;
import dev.parley.engine.store.RunFolder;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description =
        "Read logged chats as a run, and check them for false claims, invented references and writes without consent.")
final class ImportCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "JSON Lines with a conversation on each line, in OpenAI's or Anthropic's form.")
  private List<Path> files;

  @Option(
      names = "--save-to",
      paramLabel = "X",
      description = "Keep the run in runs/X, or at the path X if it has a slash.")
  private @Nullable String saveTo;

  @Option(
      names = "--policy",
      paramLabel = "FILE",
      description = "What the agent was told, if the logs hold no system prompt.")
  private @Nullable Path policy;

  @Option(
      names = "--writes",
      paramLabel = "TOOL",
      split = ",",
      description = "The tools that change something. Default: those whose names say so.")
  private @Nullable List<String> writes;

  @Option(
      names = "--agent-name",
      paramLabel = "NAME",
      description = "What the run calls the agent. Default: the model in the logs.")
  private @Nullable String agentName;

  @Override
  int execute() {
    String name = String.valueOf(files.get(0).getFileName()).replaceFirst("(?<=.)\\.\\w+$", "");
    Path folder = OutputPath.of(saveTo, name, host());
    if (RunFolder.isAt(folder)) {
      throw new BadInputException(folder + " already holds a run. Choose another --save-to.");
    }
    ChatLog log = new ChatLog(files.stream().map(host()::resolve).toList());
    log.problems()
        .forEach(problem -> tell("warning: " + Formats.shortened(Formats.line(problem), 500)));
    if (log.size() == 0) {
      throw new BadInputException(
          "No conversation could be read. Each line should be like {\"messages\": [{\"role\": \"user\", \"content\": \"...\"}]}.");
    }
    ChatImport chats =
        new ChatImport(log, policy == null ? "" : TextFiles.read(host().resolve(policy)), writes);
    if (!chats.canCheck()) {
      note(
          "The logs show no tools and no tool results, so claims, references and consent cannot be checked. A judge can still rate them.");
    } else if (writes == null) {
      note(
          "Going by their names, the tools that change something are: %s. If that is wrong, list them with --writes."
              .formatted(chats.writes().isEmpty() ? "none" : String.join(", ", chats.writes())));
    }
    chats.saveTo(folder, name, agentName);
    print(ReviewText.of(Review.of(RunFolder.at(folder)).orElseThrow()));
    if (!log.problems().isEmpty()) {
      out()
          .println("Left out as unreadable: " + Formats.count(log.problems().size(), "line") + ".");
    }
    tell(
        "\nThe run is in "
            + folder
            + ". Read it with view, rate it with judge, or make a test of a chat with to-task.");
    return Cli.DONE;
  }
}
