package dev.parley.domains.banking.rows;

import dev.parley.world.Table;

/** A cheque that was paid or stopped. The other leaves of a book have no row. */
public record Cheque(String accountId, int chequeNumber, Status status) {
  public static final Table<Cheque> TABLE =
      Table.of("cheques", Cheque.class, cheque -> key(cheque.accountId, cheque.chequeNumber));

  /** What became of it. */
  public enum Status {
    CLEARED,
    STOPPED
  }

  public static String key(String accountId, int chequeNumber) {
    return accountId + "-" + chequeNumber;
  }
}
