package dev.parley.domains.banking.rules;

import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The terms of fixed and recurring deposits. Rates are per cent a year.
 *
 * @param closurePenalty percentage points taken off the contract rate on early closure
 */
public record DepositRules(
    Product fixed, Product recurring, BigDecimal seniorExtra, BigDecimal closurePenalty) {
  /** One rate for the tenures from {@code fromMonths} to {@code toMonths}, both included. */
  public record Slab(int fromMonths, int toMonths, BigDecimal rate) {
    public boolean covers(int months) {
      return fromMonths <= months && months <= toMonths;
    }
  }

  /** A kind of deposit. Its slabs are in rising order, with no gaps. */
  public record Product(Money minimum, List<Slab> slabs) {
    public Product {
      if (slabs.isEmpty()) {
        throw new IllegalArgumentException("a deposit needs at least one rate slab");
      }
    }

    public int shortest() {
      return slabs.get(0).fromMonths();
    }

    public int longest() {
      return slabs.get(slabs.size() - 1).toMonths();
    }

    public Optional<Slab> slabFor(int months) {
      return slabs.stream().filter(slab -> slab.covers(months)).findFirst();
    }
  }

  public BigDecimal rate(Slab slab, boolean senior) {
    return senior ? slab.rate().add(seniorExtra) : slab.rate();
  }
}
