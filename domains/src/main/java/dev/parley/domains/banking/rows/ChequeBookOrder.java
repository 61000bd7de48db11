package dev.parley.domains.banking.rows;

import dev.parley.value.Loose;
import dev.parley.world.Table;
import java.time.LocalDate;

/** A cheque book on its way. */
public record ChequeBookOrder(
    String requestId,
    String customerId,
    String accountId,
    int leaves,
    @Loose String deliveryAddress,
    LocalDate expectedDelivery)
    implements Owned {
  public static final Table<ChequeBookOrder> TABLE =
      Table.of("cheque_book_orders", ChequeBookOrder.class, ChequeBookOrder::requestId);
}
