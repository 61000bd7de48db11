package dev.parley.domains.telecom;

import static dev.parley.tau2.Rows.require;

import dev.parley.tool.Tool;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.List;

/** What a task may call to set up the carrier's records, or to assert on them. */
final class CarrierFunctions {
  record DataUsed(String customerId, String lineId, double dataUsedGb) {}

  record Overdue(String customerId, String lineId, String newBillId, boolean contractEnded) {}

  record Refueled(String customerId, String lineId, double expectedAmount) {}

  record AnyBill(String overdueBillId) {}

  record OwnBill(String customerId, String overdueBillId) {}

  record LineStatus(String customerId, String lineId, Line.Status expectedStatus) {}

  static final List<Tool<?, ?>> ALL =
      List.of(
          Tool.write("set_data_usage", "", DataUsed.class, CarrierFunctions::setDataUsed),
          Tool.write(
              "suspend_line_for_overdue_bill", "", Overdue.class, CarrierFunctions::suspendForBill),
          Tool.read(
              "assert_data_refueling_amount",
              "",
              Refueled.class,
              (db, args) ->
                  Math.abs(
                          Carrier.ownLine(db, args.customerId(), args.lineId()).dataRefuelingGb()
                              - args.expectedAmount())
                      < 1e-6),
          Tool.read(
              "assert_no_overdue_bill",
              "",
              AnyBill.class,
              (db, args) ->
                  db.find(Bill.TABLE, args.overdueBillId())
                      .filter(bill -> bill.status() != Bill.Status.PAID)
                      .isEmpty()),
          Tool.read(
              "assert_line_status",
              "",
              LineStatus.class,
              (db, args) ->
                  Carrier.ownLine(db, args.customerId(), args.lineId()).status()
                      == args.expectedStatus()),
          Tool.read(
              "assert_overdue_bill_exists", "", OwnBill.class, CarrierFunctions::hasOverdueBill));

  private CarrierFunctions() {}

  private static Line setDataUsed(Transaction db, DataUsed args) {
    Line line = Carrier.ownLine(db, args.customerId(), args.lineId());
    return db.put(Line.TABLE, line.withDataUsedGb(args.dataUsedGb()));
  }

  private static Line suspendForBill(Transaction db, Overdue args) {
    Line line = Carrier.line(db, args.lineId());
    require(line.status() == Line.Status.ACTIVE, "Line must be active to suspend for unpaid bill");
    double price = Carrier.plan(db, line.planId()).pricePerMonth();
    require(price > 0, "Amount must be positive for overdue bill");
    Customer customer = Carrier.customer(db, args.customerId());
    require(
        Carrier.firstBill(db, customer, Bill.Status.OVERDUE).isEmpty(),
        "Customer already has an overdue bill");
    Bill bill =
        Bill.forMonth(
                args.newBillId(),
                args.customerId(),
                Carrier.TODAY.minusMonths(1),
                Bill.Status.OVERDUE)
            .charged("Charge for line " + line.lineId(), price);
    Carrier.addBill(db, bill);
    LocalDate contractEnd = args.contractEnded() ? bill.periodEnd() : line.contractEndDate();
    return db.put(Line.TABLE, line.withStatus(Line.Status.SUSPENDED, Carrier.TODAY, contractEnd));
  }

  /** Upstream quirk: it is never false, and fails instead. */
  private static boolean hasOverdueBill(View db, OwnBill args) {
    String id = args.overdueBillId();
    require(
        Carrier.customer(db, args.customerId()).billIds().contains(id),
        "Overdue bill " + id + " not found");
    require(
        Carrier.bill(db, id).status() == Bill.Status.OVERDUE,
        "Overdue bill " + id + " is not overdue");
    return true;
  }
}
