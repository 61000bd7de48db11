package dev.parley.domains.telecom;

import dev.parley.tau2.Rows;
import dev.parley.tool.ToolError;
import dev.parley.world.Table;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;

/** Look-ups in the carrier's records, and their link to the customer's phone. */
final class Carrier {
  /** Fixed in upstream's code. */
  static final LocalDate TODAY = LocalDate.of(2025, 2, 25);

  private Carrier() {}

  static Customer customer(View db, String id) {
    return byId(db, Customer.TABLE, "Customer", id);
  }

  static Line line(View db, String id) {
    return byId(db, Line.TABLE, "Line", id);
  }

  static Bill bill(View db, String id) {
    return byId(db, Bill.TABLE, "Bill", id);
  }

  static Plan plan(View db, String id) {
    return byId(db, Plan.TABLE, "Plan", id);
  }

  static Handset handset(View db, String id) {
    return byId(db, Handset.TABLE, "Device", id);
  }

  static Line ownLine(View db, String customerId, String lineId) {
    Rows.require(
        customer(db, customerId).lineIds().contains(lineId),
        "Line " + lineId + " not found for customer " + customerId);
    return line(db, lineId);
  }

  static Customer customerByPhone(View db, String number) {
    return db.all(Customer.TABLE).stream()
        .filter(
            customer ->
                customer.phoneNumber().equals(number)
                    || customer.lineIds().stream()
                        .anyMatch(id -> line(db, id).phoneNumber().equals(number)))
        .findFirst()
        .orElseThrow(() -> new ToolError("Customer with phone number " + number + " not found"));
  }

  static Stream<Bill> bills(View db, Customer customer) {
    return customer.billIds().stream().map(id -> bill(db, id));
  }

  static Optional<Bill> firstBill(View db, Customer customer, Bill.Status status) {
    return bills(db, customer).filter(bill -> bill.status() == status).findFirst();
  }

  static void addBill(Transaction db, Bill bill) {
    db.put(Bill.TABLE, bill);
    db.put(Customer.TABLE, customer(db, bill.customerId()).withBill(bill.billId()));
  }

  /**
   * Tells the phone's surroundings about its line, and settles a bill that was paid there.
   *
   * <p>Upstream quirk: the phone does not search for a network, so its readings go stale when a
   * line is suspended or resumed.
   */
  static void sync(Transaction db) {
    Surroundings around = db.get(Surroundings.TABLE);
    String number = around.phoneNumber();
    if (number == null) {
      return;
    }
    Line line =
        db.all(Line.TABLE).stream()
            .filter(it -> it.phoneNumber().equals(number))
            .findFirst()
            .orElseThrow(() -> new ToolError("Line with phone number " + number + " not found"));
    boolean exceeded =
        line.dataUsedGb() >= plan(db, line.planId()).dataLimitGb() + line.dataRefuelingGb();
    Surroundings.PaymentRequest request = around.paymentRequest();
    if (request != null && request.paid()) {
      db.put(Bill.TABLE, bill(db, request.billId()).withStatus(Bill.Status.PAID));
    }
    if (request == null || request.paid()) {
      request =
          firstBill(db, customerByPhone(db, number), Bill.Status.AWAITING_PAYMENT)
              .map(bill -> new Surroundings.PaymentRequest(bill.billId(), bill.totalDue(), false))
              .orElse(null);
    }
    db.put(
        Surroundings.TABLE,
        around
            .withRoamingAllowed(line.roamingEnabled())
            .withMobileDataUsageExceeded(exceeded)
            .withLineActive(line.status() == Line.Status.ACTIVE)
            .withPaymentRequest(request));
  }

  private static <R extends Record> R byId(View db, Table<R> table, String kind, String id) {
    return Rows.named(db, table, id, kind + " with ID " + id + " not found");
  }
}
