package dev.parley.engine.cli;

import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prices;
import dev.parley.engine.run.Budget;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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

  @Mixin private PriceOptions priceOptions;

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
        .withPrices(priceOptions.load(host).orElse(Prices.none()))
        .withDelays(host.delays());
  }

  /** With nothing spent yet. */
  Budget newBudget() {
    return new Budget(budget, BigDecimal.ZERO);
  }

  void refuseBudgetForDeployedAgent() {
    if (budget != null) {
      throw new BadInputException(
          "--budget cannot be kept, because what the agent at --agent-url spends is unknown.");
    }
  }

  @Nullable BigDecimal budget() {
    return budget;
  }
}
