package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.Entry.Direction;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Collects one account's recent history, which runs from 1 April up to yesterday. */
public final class Ledger {
  private final String accountId;
  private final LocalDate today;
  private final Ids ids;
  private final List<Entry> entries = new ArrayList<>();

  public Ledger(String accountId, LocalDate today, Ids ids) {
    this.accountId = accountId;
    this.today = today;
    this.ids = ids;
  }

  /** The first day of every history. */
  public static LocalDate firstDay(LocalDate today) {
    return today.minusMonths(3).withDayOfMonth(1);
  }

  /** That day of each month of the history. */
  List<LocalDate> monthly(int day) {
    return Stream.iterate(
            firstDay(today).withDayOfMonth(day),
            date -> date.isBefore(today),
            date -> date.plusMonths(1))
        .toList();
  }

  void credit(LocalDate date, String narration, Money amount, Channel channel) {
    add(date, narration, amount, Direction.CREDIT, channel);
  }

  void debit(LocalDate date, String narration, Money amount, Channel channel) {
    add(date, narration, amount, Direction.DEBIT, channel);
  }

  /** The debits that an active mandate has made. */
  public void collect(Mandate mandate) {
    LocalDate next = mandate.nextDebitDate();
    if (next != null) {
      Channel channel =
          switch (mandate.type()) {
            case UPI_AUTOPAY -> Channel.UPI;
            case E_NACH -> Channel.NACH;
            case STANDING_INSTRUCTION -> Channel.INTERNAL;
          };
      monthly(next.getDayOfMonth())
          .forEach(date -> debit(date, "AUTO-DEBIT/" + mandate.payee(), mandate.amount(), channel));
    }
  }

  /** The instalments that a recurring deposit has taken. */
  public void collect(RecurringDeposit deposit) {
    for (LocalDate date : deposit.instalmentDates()) {
      debit(
          date,
          "RD INSTALMENT/" + deposit.depositId(),
          deposit.monthlyInstallment(),
          Channel.INTERNAL);
    }
  }

  /** A numbered entry of this account, which the ledger does not keep. */
  public Entry entry(
      LocalDate date, String narration, Money amount, Direction direction, Channel channel) {
    String description = narration.toUpperCase(Locale.ROOT);
    return new Entry(ids.next("TXN", 10), accountId, date, description, amount, direction, channel);
  }

  /** Oldest first. */
  public List<Entry> entries() {
    return entries.stream().sorted(Comparator.comparing(Entry::date)).toList();
  }

  /** The closing balance of an account that never fell below {@code lowest}. */
  Money closingBalance(Money lowest) {
    Money net = Money.ZERO;
    Money trough = Money.ZERO;
    for (Entry entry : entries()) {
      net = net.plus(entry.effect());
      trough = net.isBelow(trough) ? net : trough;
    }
    return lowest.minus(trough).plus(net);
  }

  private void add(
      LocalDate date, String narration, Money amount, Direction direction, Channel channel) {
    if (!date.isBefore(firstDay(today)) && date.isBefore(today)) {
      entries.add(entry(date, narration, amount, direction, channel));
    }
  }
}
