package dev.parley.engine.stats;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Spend;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * The cost per conversation, wherever it is shown: the agent's mean over the scored conversations.
 * An errored one was cut short, so counting it would make a run on a failing server look cheap.
 */
public final class MeanCost {
  private static final MathContext SHOWN = new MathContext(6);

  private final Manifest manifest;
  private @Nullable BigDecimal total;
  private long scored;
  private boolean unpriced;

  public MeanCost(Manifest manifest) {
    this.manifest = manifest;
  }

  public void add(Episode episode) {
    if (!TaskOutcomes.isScored(manifest, episode)) {
      return;
    }
    scored++;
    Spend agent = episode.agent();
    if (agent != null) {
      unpriced |= agent.unpriced() > 0;
      if (agent.cost() != null) {
        total = total == null ? agent.cost() : total.add(agent.cost());
      }
    }
  }

  /** US dollars, with digits to spare for another mean. Null unless every call has a price. */
  public @Nullable BigDecimal precise() {
    return unpriced || total == null
        ? null
        : total.divide(BigDecimal.valueOf(scored), MathContext.DECIMAL128);
  }

  public @Nullable BigDecimal rounded() {
    BigDecimal precise = precise();
    return precise == null ? null : precise.round(SHOWN);
  }
}
