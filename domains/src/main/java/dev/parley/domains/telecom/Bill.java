package dev.parley.domains.telecom;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import java.util.List;

/** One month's charges. */
@RecordBuilder
record Bill(
    String billId,
    String customerId,
    LocalDate periodStart,
    LocalDate periodEnd,
    LocalDate issueDate,
    double totalDue,
    LocalDate dueDate,
    List<Item> lineItems,
    Status status)
    implements BillBuilder.With {

  static final Table<Bill> TABLE = Table.of("bills", Bill.class, Bill::billId);

  record Item(String description, double amount, LocalDate date, String itemType) {}

  enum Status {
    @JsonProperty("Draft")
    DRAFT,
    @JsonProperty("Issued")
    ISSUED,
    @JsonProperty("Awaiting Payment")
    AWAITING_PAYMENT,
    @JsonProperty("Paid")
    PAID,
    @JsonProperty("Overdue")
    OVERDUE,
    @JsonProperty("Disputed")
    DISPUTED
  }

  /** An empty bill for the month that has this day, due on its 15th. */
  static Bill forMonth(String id, String customerId, LocalDate day, Status status) {
    LocalDate first = day.withDayOfMonth(1);
    return new Bill(
        id,
        customerId,
        first,
        first.plusMonths(1).minusDays(1),
        first,
        0,
        first.withDayOfMonth(15),
        List.of(),
        status);
  }

  Bill charged(String description, double amount) {
    List<Item> items = Rows.plus(lineItems, new Item(description, amount, Carrier.TODAY, "Charge"));
    return with(copy -> copy.lineItems(items).totalDue(totalDue + amount));
  }
}
