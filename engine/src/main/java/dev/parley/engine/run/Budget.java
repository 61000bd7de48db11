package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.store.Move;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What a run has spent, against the most that it may. Safe on any thread. */
final class Budget {
  private final @Nullable BigDecimal limit;
  private final AtomicReference<BigDecimal> spent;

  Budget(@Nullable BigDecimal limit, BigDecimal spent) {
    this.limit = limit;
    this.spent = new AtomicReference<>(spent);
  }

  BigDecimal spent() {
    return requireNonNull(spent.get());
  }

  /** Counts a move, and says if the run must now stop. */
  Optional<Stop> charge(Move move) {
    if (move.cost().signum() > 0) {
      spent.accumulateAndGet(move.cost(), BigDecimal::add);
    }
    if (limit != null && move.isUnpriced()) {
      return Optional.of(
          Stop.budget("A reply came with no known cost, so --budget cannot be kept."));
    }
    return exhausted();
  }

  Optional<Stop> exhausted() {
    if (limit == null || spent().compareTo(limit) < 0) {
      return Optional.empty();
    }
    return Optional.of(
        Stop.budget(
            "The budget of $" + limit.toPlainString() + " is spent. Raise --budget to go on."));
  }
}
