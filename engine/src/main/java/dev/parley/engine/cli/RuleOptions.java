package dev.parley.engine.cli;

import dev.parley.engine.episode.Rules;
import dev.parley.engine.run.RunSpec;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The seed of a conversation, and its limits. */
final class RuleOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Decides each trial's seed, which the models are sent, and the order of early stopping. Default: ${DEFAULT-VALUE}.")
  private long seed = RunSpec.USUAL_SEED;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description =
          "Replies and rounds of tool calls in a conversation. Default: ${DEFAULT-VALUE}.")
  private int maxSteps = Rules.USUAL_STEPS;

  @Option(
      names = "--max-errors",
      paramLabel = "N",
      converter = Positive.Whole.class,
      description = "Tool errors that end a conversation. Default: ${DEFAULT-VALUE}.")
  private int maxErrors = Rules.USUAL_ERRORS;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Positive.Decimal.class,
      description = "The time that the models may take over one conversation.")
  private @Nullable BigDecimal timeout;

  @Option(
      names = "--enforce-communication-protocol",
      description = "End a conversation when a reply has both text and tool calls.")
  private boolean enforceProtocol;

  @Option(
      names = "--tool-faults",
      paramLabel = "SHARE",
      description = "The share of tool calls, from 0 to 1, that fail once and can be retried.")
  private double toolFaults;

  RunSpec apply(RunSpec spec) {
    if (!(toolFaults >= 0 && toolFaults <= 1)) {
      throw new BadInputException("--tool-faults must be from 0 to 1, such as 0.1.");
    }

    Rules rules =
        new Rules(
            spec.data().protocol(),
            maxSteps,
            maxErrors,
            timeout == null ? null : timeout.doubleValue(),
            enforceProtocol,
            toolFaults == 0 ? null : toolFaults);
    return spec.withRules(seed, rules);
  }
}
