package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.judge.Audit;
import dev.parley.engine.judge.Gate;
import dev.parley.engine.judge.GateResult;
import dev.parley.engine.judge.GateText;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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
      description = "The run of what would replace it.")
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

  @Override
  int execute() {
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
    GateResult result = new Gate(open(baseline), open(candidate), options).decide();
    if (json) {
      out().print(Json.pretty(result));
    } else {
      out().print(markdown ? GateText.markdown(result) : GateText.plain(result));
    }
    return result.decision() == GateResult.Decision.PROMOTE ? Cli.DONE : Cli.CHECK_FAILED;
  }
}
