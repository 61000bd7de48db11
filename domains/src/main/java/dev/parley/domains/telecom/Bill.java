package dev.parley.domains.telecom;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import java.time.LocalDate;
import java.util.List;

/** One month's charges. */
record Bill(
    String billId,
    String customerId,
    LocalDate periodStart,
    LocalDate periodEnd,
    LocalDate issueDate,
    double totalDue,
    LocalDate dueDate,
    List<Item> lineItems,
    Status status) {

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

  Bill withStatus(Status newStatus) {
    return new Bill(
        billId,
        customerId,
        periodStart,
        periodEnd,
        issueDate,
        totalDue,
        dueDate,
        lineItems,
        newStatus);
  }

  Bill charged(String description, double amount) {
    List<Item> items = Rows.plus(lineItems, new Item(description, amount, Carrier.TODAY, "Charge"));
    return new Bill(
        billId,
        customerId,
        periodStart,
        periodEnd,
        issueDate,
        totalDue + amount,
        dueDate,
        items,
        status);
  }
}
