package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.judge.Audit;
import dev.parley.engine.judge.Gate;
import dev.parley.engine.judge.GateResult;
import dev.parley.engine.judge.GateText;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

@Command(
    name = "gate",
    description = "Decide on a release. Exit 0 to promote the candidate, and 1 otherwise.")
final class GateCommand extends Subcommand {
  private static final double USUAL_MARGIN = 5;

  @Parameters(
      index = "0",
      paramLabel = "BASELINE",
      description = "The run of what is released now.")
  private String baseline;

  @Parameters(
      index = "1",
      paramLabel = "CANDIDATE",
      description = "The run of what would replace it. With --stop-early, where to save that run.")
  private String candidate;

  @Option(
      names = "--no-regression",
      description =
          "Promote a candidate that is no worse than the margin allows, even if it is no better.")
  private boolean noRegression;

  @Option(
      names = "--margin",
      paramLabel = "POINTS",
      converter = Positive.Decimal.class,
      description = "With --no-regression. Default: 5.")
  private @Nullable BigDecimal margin;

  @Option(
      names = "--audit",
      paramLabel = "FILE",
      description = "Lets the audited judge decide where there are no rewards.")
  private @Nullable Path audit;

  @Option(names = "--judge-only", description = "Leave the rewards aside, as if there were none.")
  private boolean judgeOnly;

  @Option(names = "--json", description = "Write the decision as JSON.")
  private boolean json;

  @Option(names = "--markdown", description = "Write it as Markdown.")
  private boolean markdown;

  @Option(
      names = "--stop-early",
      description =
          "Play the agent that the options below name on the baseline's tasks, until the decision is clear. The same command resumes.")
  private boolean stopEarly;

  @Mixin private GatePlayOptions playOptions;

  @Unmatched private List<String> unknown = new ArrayList<>();

  @Override
  int execute() throws InterruptedException {
    refuseUnknown(unknown, "gate takes two runs, and options. Put JSON in single quotes.");
    checkPlayOptions();
    if (json && markdown) {
      throw new BadInputException("Give --json or --markdown, not both.");
    }
    if (margin != null && (!noRegression || margin.doubleValue() > 100)) {
      throw new BadInputException("--margin goes with --no-regression, and is at most 100 points.");
    }
    if (noRegression && judgeOnly) {
      throw new BadInputException(
          "A judge cannot show that two agents are alike, so --no-regression needs rewards.");
    }
    double points = margin == null ? USUAL_MARGIN : margin.doubleValue();
    Gate.Options options =
        new Gate.Options(
            audit == null ? null : Audit.read(host().resolve(audit)),
            noRegression ? Double.valueOf(points / 100) : null,
            judgeOnly);
    StoredRun before = open(baseline);
    StoredRun after = stopEarly ? play(before, options.margin()) : open(candidate);
    GateResult result = new Gate(before, after, options).decide();
    if (json) {
      print(Json.pretty(result));
    } else {
      print(markdown ? GateText.markdown(result) : GateText.plain(result));
    }
    return result.decision() == GateResult.Decision.PROMOTE ? Cli.DONE : Cli.CHECK_FAILED;
  }

  private void checkPlayOptions() {
    List<GivenOption> typed = GivenOption.in(given());
    if (stopEarly && (judgeOnly || typed.stream().noneMatch(CandidateOptions::isAnchor))) {
      throw new BadInputException(
          "--stop-early decides by rewards, and plays the candidate: give --agent-llm, --agent-url or --agent, and no --judge-only.");
    }
    for (GivenOption one : typed) {
      if (!stopEarly && OptionGroup.of(one.option()).isPresent()) {
        throw new BadInputException(one.name() + " goes with --stop-early.");
      }
    }
  }

  private StoredRun play(StoredRun before, @Nullable Double gap) throws InterruptedException {
    if (!(before instanceof RunFolder own) || own.data().environment().isEmpty()) {
      throw new BadInputException(
          "--stop-early plays on the data that is stored with the baseline, and %s holds none that can be played. Use test --baseline with --stop-early."
              .formatted(before.path()));
    }
    Path folder = OutputPath.of(candidate, "", host());
    if (folder.toAbsolutePath().normalize().equals(own.path().toAbsolutePath().normalize())) {
      throw new BadInputException("The candidate needs another folder than the baseline's.");
    }
    playOptions.play(own, folder, Gate.stoppingRule(own, gap), this);
    return RunFolder.at(folder);
  }
}
