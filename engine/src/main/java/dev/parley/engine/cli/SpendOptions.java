package dev.parley.engine.cli;

import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prices;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How fast, and how far, a command may spend on models. None of it can change a score. */
final class SpendOptions {
  @Option(
      names = "--max-concurrency",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "The most conversations at once. Without it, the number starts low and climbs.")
  private @Nullable Integer maxConcurrency;

  @Option(
      names = {"--requests-per-minute", "--rpm"},
      paramLabel = "N",
      converter = Positive.Decimal.class,
      description = "The most requests a minute to each server.")
  private @Nullable BigDecimal requestsPerMinute;

  @Option(
      names = "--prices",
      paramLabel = "FILE",
      description = "Prices of models whose provider reports no cost: CSV, or litellm's JSON.")
  private @Nullable Path pricesFile;

  @Option(
      names = "--budget",
      paramLabel = "USD",
      converter = Positive.Decimal.class,
      description = "Stop, resumably, once this much is spent.")
  private @Nullable BigDecimal budget;

  /** Reads the prices. Notices go nowhere until the caller says where. */
  Models.Options models(Host host) {
    return Models.Options.defaults()
        .withCeiling(maxConcurrency)
        .withRequestsPerMinute(requestsPerMinute == null ? null : requestsPerMinute.doubleValue())
        .withPrices(pricesFile == null ? Prices.none() : Prices.read(host.resolve(pricesFile)))
        .withDelays(host.delays());
  }

  @Nullable BigDecimal budget() {
    return budget;
  }
}
