package dev.parley.engine.model;

import dev.parley.transcript.Message;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A model's turn, in the form that is journalled.
 *
 * @param original the provider's own message as JSON text, when it holds more than the outcome
 *     does, such as reasoning; it goes back only to the model that made it
 * @param usage null when the server did not say
 * @param cost in US dollars; null when unknown
 * @param servedBy the provider that a router chose
 * @param latencyMillis of the attempt that succeeded
 * @param retries how many attempts came before that one
 */
public record Reply(
    Outcome outcome,
    @Nullable String original,
    @Nullable Usage usage,
    @Nullable BigDecimal cost,
    @Nullable String servedBy,
    long latencyMillis,
    int retries) {

  /** For a request that got an error, or no answer. */
  static Reply unbilled(Outcome outcome, long latencyMillis, int retries) {
    return new Reply(outcome, null, null, null, null, latencyMillis, retries);
  }

  /** The words of the reply, unless it is tool calls or unusable. */
  public Optional<String> text() {
    return outcome instanceof Outcome.Answer answer && answer.message() instanceof Message.Text text
        ? Optional.of(text.text())
        : Optional.empty();
  }

  /** The same call, with what it cost, read in another way. */
  public Reply with(Outcome other) {
    return new Reply(other, original, usage, cost, servedBy, latencyMillis, retries);
  }

  /** Whether it cost an unknown amount. A request that was turned away is not billed. */
  public boolean isUnpriced() {
    return cost == null && (usage != null || outcome instanceof Outcome.Answer);
  }
}
