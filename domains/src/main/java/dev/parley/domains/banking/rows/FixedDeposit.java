package dev.parley.domains.banking.rows;

import dev.parley.domains.banking.rules.Interest;
import dev.parley.domains.banking.rules.Payout;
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

/** A sum lent to the bank for a fixed term. */
@RecordBuilder
public record FixedDeposit(
    String depositId,
    String customerId,
    Money principal,
    BigDecimal rate,
    int tenureMonths,
    Payout payoutType,
    LocalDate startDate,
    LocalDate maturityDate,
    Money maturityAmount,
    Renewal maturityInstruction,
    Status status,
    String payoutAccount,
    @Nullable Nominee nominee,
    @Nullable LocalDate closedOn)
    implements Deposit, FixedDepositBuilder.With {
  public static final Table<FixedDeposit> TABLE =
      Table.of("fixed_deposits", FixedDeposit.class, FixedDeposit::depositId);
  public static final Index<FixedDeposit> BY_CUSTOMER = TABLE.indexedBy(FixedDeposit::customerId);

  /** What a customer and the bank agree on. */
  public record Terms(
      Money principal,
      BigDecimal rate,
      int months,
      Payout payout,
      Renewal renewal,
      @Nullable Nominee nominee) {}

  /** A deposit booked from {@code source} on {@code start}, as it stands {@code today}. */
  public static FixedDeposit booked(
      String id, Account source, Terms terms, LocalDate start, LocalDate today) {
    LocalDate maturity = Interest.maturityDate(start, terms.months());
    return new FixedDeposit(
        id,
        source.customerId(),
        terms.principal(),
        terms.rate(),
        terms.months(),
        terms.payout(),
        start,
        maturity,
        Interest.fixedMaturity(terms.principal(), terms.rate(), terms.months(), terms.payout()),
        terms.renewal(),
        maturity.isAfter(today) ? Status.ACTIVE : Status.MATURED,
        source.accountId(),
        terms.nominee(),
        null);
  }

  public FixedDeposit with(Renewal instruction, Status newStatus, @Nullable LocalDate closed) {
    return with(copy -> copy.maturityInstruction(instruction).status(newStatus).closedOn(closed));
  }

  /** One monthly or quarterly payment; zero for a cumulative deposit. */
  public Money periodicPayout() {
    return Interest.simpleForMonths(principal, rate, payoutType.intervalMonths());
  }

  /** The days on which it has paid interest, up to {@code date}. */
  public List<LocalDate> payoutDatesUpTo(LocalDate date) {
    int interval = payoutType.intervalMonths();
    return IntStream.rangeClosed(1, interval == 0 ? 0 : tenureMonths / interval)
        .mapToObj(count -> Interest.maturityDate(startDate, count * interval))
        .takeWhile(day -> !day.isAfter(date))
        .toList();
  }

  @Override
  public Money paidIn() {
    return principal;
  }

  @Override
  public Money interestUpTo(LocalDate date, BigDecimal atRate) {
    return Interest.simpleForDays(principal, atRate, ChronoUnit.DAYS.between(startDate, date));
  }

  @Override
  public Money interestPaidBy(LocalDate date) {
    return periodicPayout().times(payoutDatesUpTo(date).size());
  }
}
