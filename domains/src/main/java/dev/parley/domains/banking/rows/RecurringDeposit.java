package dev.parley.domains.banking.rows;

import dev.parley.domains.banking.rules.Interest;
import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The same sum lent to the bank each month, on the day of the month on which it started. */
@RecordBuilder
public record RecurringDeposit(
    String depositId,
    String customerId,
    Money monthlyInstallment,
    BigDecimal rate,
    int tenureMonths,
    int installmentsPaid,
    Money totalDeposited,
    LocalDate startDate,
    LocalDate maturityDate,
    Money maturityAmount,
    Renewal maturityInstruction,
    Status status,
    String payoutAccount,
    @Nullable Nominee nominee,
    @Nullable LocalDate closedOn)
    implements Deposit, RecurringDepositBuilder.With {
  public static final Table<RecurringDeposit> TABLE =
      Table.of("recurring_deposits", RecurringDeposit.class, RecurringDeposit::depositId);
  public static final Index<RecurringDeposit> BY_CUSTOMER =
      TABLE.indexedBy(RecurringDeposit::customerId);

  /** What a customer and the bank agree on. */
  public record Terms(
      Money instalment, BigDecimal rate, int months, Renewal renewal, @Nullable Nominee nominee) {}

  /** A deposit booked from {@code source} on {@code start}, paid up to {@code today}. */
  public static RecurringDeposit booked(
      String id, Account source, Terms terms, LocalDate start, LocalDate today) {
    int paid = (int) Math.min(terms.months(), ChronoUnit.MONTHS.between(start, today) + 1);
    LocalDate maturity = Interest.maturityDate(start, terms.months());
    return new RecurringDeposit(
        id,
        source.customerId(),
        terms.instalment(),
        terms.rate(),
        terms.months(),
        paid,
        terms.instalment().times(paid),
        start,
        maturity,
        Interest.recurringMaturity(terms.instalment(), terms.rate(), terms.months()),
        terms.renewal(),
        maturity.isAfter(today) ? Status.ACTIVE : Status.MATURED,
        source.accountId(),
        terms.nominee(),
        null);
  }

  public RecurringDeposit with(Renewal instruction, Status newStatus, @Nullable LocalDate closed) {
    return with(copy -> copy.maturityInstruction(instruction).status(newStatus).closedOn(closed));
  }

  public List<LocalDate> instalmentDates() {
    return IntStream.range(0, installmentsPaid).mapToObj(startDate::plusMonths).toList();
  }

  @Override
  public Money paidIn() {
    return totalDeposited;
  }

  @Override
  public Money interestUpTo(LocalDate date, BigDecimal atRate) {
    long days =
        instalmentDates().stream().mapToLong(paid -> ChronoUnit.DAYS.between(paid, date)).sum();
    return Interest.simpleForDays(monthlyInstallment, atRate, days);
  }

  @Override
  public Money interestPaidBy(LocalDate date) {
    return Money.ZERO;
  }
}
