package dev.parley.domains.banking.rows;

import dev.parley.world.Table;
import java.time.LocalDate;

/** A statement that was asked for. */
public record StatementOrder(
    String requestId,
    String customerId,
    String accountId,
    LocalDate fromDate,
    LocalDate toDate,
    Delivery deliveryMode)
    implements Owned {
  public static final Table<StatementOrder> TABLE =
      Table.of("statement_orders", StatementOrder.class, StatementOrder::requestId);

  /** How it reaches the customer. */
  public enum Delivery {
    EMAIL,
    DOWNLOAD
  }
}
