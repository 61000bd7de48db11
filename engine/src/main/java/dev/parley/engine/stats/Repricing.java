package dev.parley.engine.stats;

import dev.parley.engine.model.Prices;
import dev.parley.engine.model.Usage;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.Spend;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prices a stored run's tokens. A model that has no price keeps the cost that was recorded. */
public record Repricing(Manifest run, Prices prices) implements UnaryOperator<Episode> {
  /** The run's models that have no price here. */
  public List<String> unlisted() {
    return Stream.of(run.agent(), run.customer(), run.judge())
        .filter(Objects::nonNull)
        .filter(role -> role.model() != null && prices.cost(role.name(), Usage.NONE).isEmpty())
        .map(Role::name)
        .distinct()
        .toList();
  }

  @Override
  public Episode apply(Episode episode) {
    return episode
        .withAgent(priced(run.agent(), episode.agent()))
        .withCustomer(priced(run.customer(), episode.customer()))
        .withJudge(priced(run.judge(), episode.judge()));
  }

  private @Nullable Spend priced(@Nullable Role role, @Nullable Spend spend) {
    if (role == null || spend == null || spend.tokens() == null) {
      return spend;
    }
    return prices
        .cost(role.name(), spend.tokens())
        .map(
            cost ->
                new Spend(
                    spend.tokens(), cost, 0, spend.retries(), spend.latencies(), spend.servedBy()))
        .orElse(spend);
  }
}
