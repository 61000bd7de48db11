package dev.parley.engine.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Spend;
import dev.parley.value.Api;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The mean size of a finished conversation. Tokens and cost are the agent's.
 *
 * @param tokens prompt and output together; null if the server never said
 * @param cost US dollars, over the scored conversations alone; null unless every call has a price
 * @param seconds that the models took, which a resume or a replay does not change; in a results
 *     file, the stored duration
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
@Api
public record Averages(
    double messages,
    double toolCalls,
    @Nullable Double tokens,
    @Nullable BigDecimal cost,
    double seconds) {

  /** Adds up conversations. */
  static final class Sum {
    private final boolean journalled;
    private long conversations;
    private long messages;
    private long toolCalls;
    private long millis;

    Sum(boolean journalled) {
      this.journalled = journalled;
    }

    void add(Episode episode) {
      conversations++;
      messages += episode.counts().messages();
      toolCalls += episode.counts().toolCalls();
      millis +=
          journalled ? waited(episode.agent()) + waited(episode.customer()) : episode.millis();
    }

    private static long waited(@Nullable Spend spend) {
      return spend == null ? 0 : spend.latencies().stream().mapToLong(one -> one).sum();
    }

    long toolCalls() {
      return toolCalls;
    }

    /** Null if no conversation has finished. */
    @Nullable Averages mean(Optional<ModelUse> agent, MeanCost cost) {
      double count = (double) conversations;
      return conversations == 0
          ? null
          : new Averages(
              messages / count,
              toolCalls / count,
              agent
                  .map(ModelUse::tokens)
                  .map(used -> (used.prompt() + used.output()) / count)
                  .orElse(null),
              cost.rounded(),
              millis / count / 1000);
    }
  }
}
