package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.report.ComparisonText;
import dev.parley.engine.stats.Comparison;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Tell whether run B is better than run A, task by task.")
final class CompareCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "A",
      description = "The baseline: a run's folder or name, or a results file.")
  private String baseline;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "B",
      description = "The candidate. Several are each set against A, with Holm's correction.")
  private List<String> candidates;

  @Option(
      names = "--pass-hat",
      paramLabel = "K",
      description = "Compare pass^K. Default: 1, the reward.")
  private int k = 1;

  @Option(
      names = "--gap",
      paramLabel = "POINTS",
      description = "Reckon the trials and tasks needed to see this gap. Default: the one seen.")
  private @Nullable Double gap;

  @Option(names = "--tasks", description = "List every task that changed or was left out.")
  private boolean everyTask;

  @Option(
      names = "--force",
      description = "Compare even if the customer, judge, data or scoring differ.")
  private boolean force;

  @Option(
      names = "--json",
      description = "Write it as JSON: an array if there are several candidates.")
  private boolean json;

  @Override
  int execute() {
    if (k < 1) {
      throw new BadInputException("--pass-hat must be 1 or more, not " + k + ".");
    }
    if (gap != null && !(gap >= 0.01 && gap <= 100)) {
      throw new BadInputException("--gap must be from 0.01 to 100 points, not " + gap + ".");
    }
    StoredRun first = open(baseline);
    List<StoredRun> others = candidates.stream().map(this::open).toList();
    List<Comparison> comparisons =
        Comparison.of(
            first, others, new Comparison.Options(k, gap == null ? null : gap / 100, force));
    others.forEach(other -> RunIdentity.warnings(first, other).forEach(err()::println));
    if (json) {
      print(Json.pretty(comparisons.size() == 1 ? comparisons.get(0) : comparisons));
    } else {
      print(
          comparisons.stream()
              .map(one -> ComparisonText.of(one, everyTask))
              .collect(Collectors.joining("\n\n")));
    }
    return Cli.DONE;
  }
}
