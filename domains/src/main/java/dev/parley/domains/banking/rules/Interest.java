package dev.parley.domains.banking.rules;

import dev.parley.value.Money;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** The bank's arithmetic. Rates are per cent a year, and each result is rounded once. */
public final class Interest {
  private static final MathContext EXACT = MathContext.DECIMAL128;

  private Interest() {}

  /** A tenure is counted in days, at 365.25 / 12 to the month. */
  public static LocalDate maturityDate(LocalDate start, int months) {
    return start.plusDays(months * 487L / 16);
  }

  /** What a fixed deposit pays on its maturity date. */
  public static Money fixedMaturity(Money principal, BigDecimal rate, int months, Payout payout) {
    return payout == Payout.CUMULATIVE ? principal.times(quarterlyGrowth(rate, months)) : principal;
  }

  /** Each instalment compounds quarterly for as long as it is held. */
  public static Money recurringMaturity(Money instalment, BigDecimal rate, int months) {
    List<BigDecimal> growth = new ArrayList<>();
    for (int held = 1; held <= months; held++) {
      growth.add(
          held <= 3
              ? quarterlyGrowth(rate, held)
              : growth.get(held - 4).multiply(growth.get(2), MathContext.DECIMAL64));
    }
    return instalment.times(growth.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  public static Money simpleForMonths(Money principal, BigDecimal rate, int months) {
    return simple(principal, rate, months, 12);
  }

  public static Money simpleForDays(Money principal, BigDecimal rate, long days) {
    return simple(principal, rate, days, 365);
  }

  /** The equated monthly instalment, before rounding. */
  public static BigDecimal emi(Money principal, BigDecimal rate, int months) {
    if (rate.signum() == 0) {
      return principal.decimal().divide(BigDecimal.valueOf(months), EXACT);
    }
    BigDecimal growth = BigDecimal.ONE.add(monthly(rate)).pow(months, EXACT);
    return principal
        .decimal()
        .multiply(monthly(rate))
        .multiply(growth)
        .divide(growth.subtract(BigDecimal.ONE), EXACT);
  }

  /** What is still owed after {@code paid} of a loan's instalments. */
  public static Money outstanding(Money principal, BigDecimal rate, int months, int paid) {
    if (rate.signum() == 0) {
      return Money.rounded(
          emi(principal, rate, months).multiply(BigDecimal.valueOf(months - (long) paid)));
    }
    BigDecimal factor = BigDecimal.ONE.add(monthly(rate));
    BigDecimal whole = factor.pow(months, EXACT);
    return principal.times(
        whole.subtract(factor.pow(paid, EXACT)).divide(whole.subtract(BigDecimal.ONE), EXACT));
  }

  private static BigDecimal monthly(BigDecimal rate) {
    return rate.divide(BigDecimal.valueOf(1200), EXACT);
  }

  private static Money simple(Money principal, BigDecimal rate, long periods, int periodsInYear) {
    return Money.rounded(
        principal
            .decimal()
            .multiply(rate)
            .multiply(BigDecimal.valueOf(periods))
            .divide(BigDecimal.valueOf(100L * periodsInYear), EXACT));
  }

  private static BigDecimal quarterlyGrowth(BigDecimal rate, int months) {
    BigDecimal quarter = BigDecimal.ONE.add(rate.divide(BigDecimal.valueOf(400), EXACT));
    BigDecimal growth = quarter.pow(months / 3, EXACT);
    // StrictMath, as Math.pow differs from one machine to the next.
    return months % 3 == 0
        ? growth
        : growth.multiply(
            new BigDecimal(StrictMath.pow(quarter.doubleValue(), months % 3 / 3.0)), EXACT);
  }
}
