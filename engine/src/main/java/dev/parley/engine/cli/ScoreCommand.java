package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.model.Prices;
import dev.parley.engine.report.ScoreText;
import dev.parley.engine.report.ScoreText.Detail;
import dev.parley.engine.review.Review;
import dev.parley.engine.review.ReviewText;
import dev.parley.engine.stats.Repricing;
import dev.parley.engine.stats.Scorecard;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Show a run's figures, and why it failed where it did.")
final class ScoreCommand extends Subcommand {
  @Parameters(
      paramLabel = "RUN",
      description = "A run's folder, its name under runs/, or a results file.")
  private String run;

  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      description =
          "For a results file: its checkout, to replay the calls. The rewards stay as stored.")
  private @Nullable Path dataDir;

  @Mixin private PriceOptions priceOptions;

  @Option(names = "--causes", description = "Show every failure label, with examples.")
  private boolean causes;

  @Option(names = "--families", description = "Show each family of tasks, the weakest first.")
  private boolean families;

  @Option(names = "--flaky", description = "List the tasks that both passed and failed.")
  private boolean flaky;

  @Option(
      names = "--breakdown",
      description = "Show travel's settings, sub-goals and T1-Bench's metrics.")
  private boolean breakdown;

  @Option(names = "--usage", description = "Show each model's calls, tokens, cost and latency.")
  private boolean usage;

  @Option(names = "--all", description = "Show all of those.")
  private boolean all;

  @Option(names = "--json", description = "Write everything as JSON.")
  private boolean json;

  @Override
  int execute() {
    StoredRun stored = open(run);
    Review review = json ? null : Review.of(stored).orElse(null);
    if (review != null) {
      print(ReviewText.of(review));
      return Cli.DONE;
    }
    Scorecard card = scorecard(stored);
    Set<Detail> details =
        Arrays.stream(Detail.values())
            .filter(detail -> all || isAskedFor(detail))
            .collect(Collectors.toSet());
    print(json ? Json.pretty(card) : ScoreText.of(card, details));
    return Cli.DONE;
  }

  private Scorecard scorecard(StoredRun stored) {
    Manifest manifest = stored.manifest();
    UnaryOperator<Episode> priced = pricing(manifest);
    if (dataDir == null) {
      return Scorecard.of(stored, priced);
    }
    if (stored instanceof RunFolder || manifest.data().origin() == DataLabel.Origin.GENERATED) {
      note(
          "--data-dir is only for results files of tasks that were not generated, so it is not read.");
      return Scorecard.of(stored, priced);
    }
    DataSource source = new DataSource(host().resolve(dataDir), null);
    return Scorecard.of(
        stored, source.dataLike(manifest.data(), manifest.rules().protocol()), priced);
  }

  private UnaryOperator<Episode> pricing(Manifest manifest) {
    Prices prices = priceOptions.load(host()).orElse(null);
    if (prices == null) {
      return UnaryOperator.identity();
    }
    Repricing repricing = new Repricing(manifest, prices);
    repricing.unlisted().forEach(model -> note("--prices has no price for " + model + "."));
    return repricing;
  }

  private boolean isAskedFor(Detail detail) {
    return switch (detail) {
      case CAUSES -> causes;
      case FAMILIES -> families;
      case FLAKY -> flaky;
      case BREAKDOWN -> breakdown;
      case USAGE -> usage;
    };
  }
}
