package dev.parley.engine.cli;

import dev.parley.engine.report.ScoreText;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.StoredRun;
import dev.parley.generator.cli.Cli;
import dev.parley.value.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Show a run's figures.")
final class ScoreCommand extends Subcommand {
  @Parameters(paramLabel = "RUN", description = "A run's folder, or its name under runs/.")
  private String run;

  @Option(names = "--json", description = "Write them as JSON.")
  private boolean json;

  @Override
  int execute() {
    Score score = Score.of(StoredRun.open(run, host().workingFolder()));
    out().print(json ? Json.pretty(score) : ScoreText.of(score));
    return Cli.DONE;
  }
}
