package dev.parley.engine.run;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.model.Reply;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What has been spent, against the most that may be. Safe on any thread. */
public final class Budget {
  /** The share of the limit by which the spending may end up away from it. */
  private static final double TOLERANCE = 0.05;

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

  /** US dollars; infinite if there is no limit. */
  public double left() {
    return limit == null ? Double.POSITIVE_INFINITY : limit.subtract(spent()).doubleValue();
  }

  /** Whether to risk this forecast cost. Half the tolerance is kept for its being too low. */
  public boolean allows(double dollars) {
    return limit == null || dollars <= left() + limit.doubleValue() * TOLERANCE / 2;
  }

  boolean isNearlySpent() {
    return limit != null && left() <= limit.doubleValue() * TOLERANCE;
  }

  /** Why the work stops short of the limit. */
  public Stop tooLittleLeft() {
    return exhausted()
        .orElseGet(
            () ->
                Stop.budget(
                    "The budget of $%s is spent, or too little of it is left. Raise --budget to go on."
                        .formatted(requireNonNull(limit).toPlainString())));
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
