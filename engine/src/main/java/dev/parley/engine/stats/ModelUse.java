package dev.parley.engine.stats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.model.Usage;
import dev.parley.engine.store.Spend;
import dev.parley.value.Api;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * What one role's model used over a run's finished conversations.
 *
 * @param role {@code agent}, {@code customer} or {@code reader}
 * @param tokens null if the server never said
 * @param cost US dollars; null unless every call has a price
 * @param knownCost of the calls that have one; null if none has
 * @param servedBy how many conversations each of a router's providers had a part in
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
@Api
public record ModelUse(
    String role,
    String model,
    String url,
    long calls,
    long retries,
    @Nullable Usage tokens,
    @Nullable BigDecimal cost,
    @Nullable BigDecimal knownCost,
    Latency latencyMillis,
    Map<String, Integer> servedBy) {

  /** Of the attempts that were answered, to three significant digits. */
  public record Latency(long p50, long p90, long p99, long max) {}

  /** Adds up one role's conversations. */
  static final class Sum {
    private final Histogram latencies = new Histogram(3);
    private final Map<String, Integer> servedBy = new TreeMap<>();
    private @Nullable Usage tokens;
    private @Nullable BigDecimal cost;
    private long unpriced;
    private long retries;

    void add(@Nullable Spend spend) {
      if (spend == null) {
        return;
      }
      if (spend.tokens() != null) {
        tokens = spend.tokens().plus(requireNonNullElse(tokens, Usage.NONE));
      }
      if (spend.cost() != null) {
        cost = spend.cost().add(requireNonNullElse(cost, BigDecimal.ZERO));
      }
      unpriced += spend.unpriced();
      retries += spend.retries();
      spend.latencies().forEach(latencies::recordValue);
      spend.servedBy().forEach(provider -> servedBy.merge(provider, 1, Integer::sum));
    }

    Optional<ModelUse> total(String role, @Nullable ModelSettings model) {
      if (model == null || latencies.getTotalCount() == 0) {
        return Optional.empty();
      }
      Latency latency =
          new Latency(
              latencies.getValueAtPercentile(50),
              latencies.getValueAtPercentile(90),
              latencies.getValueAtPercentile(99),
              latencies.getMaxValue());
      return Optional.of(
          new ModelUse(
              role,
              model.model(),
              model.url(),
              latencies.getTotalCount(),
              retries,
              tokens,
              unpriced == 0 ? cost : null,
              cost,
              latency,
              servedBy));
    }
  }
}
