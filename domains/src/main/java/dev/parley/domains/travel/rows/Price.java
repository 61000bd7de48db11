package dev.parley.domains.travel.rows;

import dev.parley.value.Money;
import java.math.BigDecimal;
import java.util.List;

/**
 * What a booking costs, rounded to cents at each step.
 *
 * @param points the loyalty points that pay for all or part of it
 */
public record Price(
    List<Line> lines,
    Money subtotal,
    Money discount,
    Money tax,
    Money fees,
    Money total,
    long points) {

  /** Some number of nights, days, hours, people or items. */
  public record Line(String name, int quantity, Money unitPrice) {}

  /** Tax is on the discounted lines. Fees are neither discounted nor taxed. */
  public static Price of(List<Line> lines, int percentOff, BigDecimal taxPercent, Money fees) {
    Money subtotal =
        lines.stream()
            .map(line -> line.unitPrice().times(line.quantity()))
            .reduce(Money.ZERO, Money::plus);
    Money discount = subtotal.percent(BigDecimal.valueOf(percentOff));
    Money tax = subtotal.minus(discount).percent(taxPercent);
    return new Price(
        lines, subtotal, discount, tax, fees, subtotal.minus(discount).plus(tax).plus(fees), 0);
  }

  public Price withPoints(long spent) {
    return new Price(lines, subtotal, discount, tax, fees, total, spent);
  }
}
