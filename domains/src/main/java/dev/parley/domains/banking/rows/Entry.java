package dev.parley.domains.banking.rows;

import dev.parley.value.Money;
import dev.parley.world.Index;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;

/**
 * A line of an account's history. The running balance is not stored: it is worked back from the
 * account's balance, so it cannot disagree with it or depend on the order of independent writes.
 */
@RecordBuilder
public record Entry(
    String referenceId,
    String accountId,
    LocalDate date,
    String description,
    Money amount,
    Direction direction,
    Channel channel)
    implements EntryBuilder.With {
  public static final Table<Entry> TABLE =
      Table.of("transactions", Entry.class, Entry::referenceId);
  public static final Index<Entry> BY_ACCOUNT = TABLE.indexedBy(Entry::accountId);

  /** Which way the money went. */
  public enum Direction {
    DEBIT,
    CREDIT
  }

  /** How it went. */
  public enum Channel {
    UPI,
    NEFT,
    IMPS,
    RTGS,
    ATM,
    POS,
    CHEQUE,
    NACH,
    INTERNAL
  }

  /** What it did to the balance. */
  public Money effect() {
    return direction == Direction.CREDIT ? amount : amount.negated();
  }
}
