package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.model.Reply;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What has been spent, against the most that may be. Safe on any thread. */
public final class Budget {
  private final @Nullable BigDecimal limit;
  private final AtomicReference<BigDecimal> spent;

  public Budget(@Nullable BigDecimal limit, BigDecimal spent) {
    this.limit = limit;
    this.spent = new AtomicReference<>(spent);
  }

  public BigDecimal spent() {
    return requireNonNull(spent.get());
  }

  public boolean isLimited() {
    return limit != null;
  }

  /** Counts a reply, if there was one, and says if the work must now stop. */
  public Optional<Stop> charge(@Nullable Reply reply) {
    if (reply != null && reply.cost() != null) {
      add(reply.cost());
    }
    if (limit != null && reply != null && reply.isUnpriced()) {
      return Optional.of(
          Stop.budget("A reply came with no known cost, so --budget cannot be kept."));
    }
    return exhausted();
  }

  /** Counts US dollars that were spent before. */
  public void add(BigDecimal dollars) {
    spent.accumulateAndGet(dollars, BigDecimal::add);
  }

  public Optional<Stop> exhausted() {
    if (limit == null || spent().compareTo(limit) < 0) {
      return Optional.empty();
    }
    return Optional.of(
        Stop.budget(
            "The budget of $" + limit.toPlainString() + " is spent. Raise --budget to go on."));
  }
}
