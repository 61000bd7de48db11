package dev.parley.domains.banking.rules;

import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The terms of loans.
 *
 * @param foreclosureCharge per cent of the outstanding principal; home loans pay none
 * @param goldLoanToValue the most that is lent, as a percentage of the gold's value
 * @param pureGoldPerGram the price of 24 karat gold
 */
public record LoanRules(
    List<Slab> slabs,
    BigDecimal foreclosureCharge,
    BigDecimal gst,
    BigDecimal goldLoanToValue,
    Money pureGoldPerGram) {

  /** One rate for amounts from {@code from} up to, but not including, {@code below}. */
  public record Slab(LoanType type, Money from, @Nullable Money below, BigDecimal rate) {
    public boolean covers(Money amount) {
      return !amount.isBelow(from) && (below == null || amount.isBelow(below));
    }
  }

  public List<Slab> slabsOf(LoanType type) {
    return slabs.stream().filter(slab -> slab.type() == type).toList();
  }

  public Optional<Slab> slabFor(LoanType type, Money amount) {
    return slabsOf(type).stream().filter(slab -> slab.covers(amount)).findFirst();
  }

  public BigDecimal foreclosureChargeOn(LoanType type) {
    return type == LoanType.HOME_LOAN ? BigDecimal.ZERO : foreclosureCharge;
  }

  /** In whole rupees, in proportion to purity. */
  public Money goldPerGram(Karat purity) {
    return new Money(pureGoldPerGram.minor() * purity.number() / Karat.K24.number())
        .floorTo(Money.of(1));
  }
}
