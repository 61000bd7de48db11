package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.fleet.Merger;
import dev.parley.engine.report.ScoreText;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.RunFolder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Join the shards of a run that was made with --shard.")
final class MergeCommand extends Subcommand {
  @Parameters(paramLabel = "RUN", arity = "1..*", description = "Every shard, in any order.")
  private List<String> names;

  @Option(
      names = {"--save-to", "--out"},
      paramLabel = "NEW",
      description = "Keep the whole run in runs/NEW, or at the path NEW if it has a slash.")
  private @Nullable String saveTo;

  @Override
  int execute() {
    List<RunFolder> shards =
        names.stream().map(name -> RunFolder.find(name, host().workingFolder())).toList();
    RunFolder whole =
        new Merger(shards)
            .writeTo(
                OutputPath.of(
                    saveTo, shards.get(0).manifest().data().domain() + "_merged", host()));
    Score score = Score.of(whole);
    print(ScoreText.of(score));
    tell("\nThe whole run is in " + whole.path() + ".");
    if (score.scored() == score.planned()) {
      return Cli.DONE;
    }
    tell(
        "Not all of it is scored. Resume it like any run: without --shard, and with --auto-resume.");
    return INCOMPLETE;
  }
}
