package dev.parley.domains.telecom;

import static dev.parley.tau2.Rows.require;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.speech.Act;
import dev.parley.tau2.CommonTools;
import dev.parley.tau2.Python;
import dev.parley.tau2.Signatures;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Digests;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The agent's tools. */
final class CarrierTools {
  static final String CUSTOMER = "The customer's id, such as C1001.";
  static final String LINE = "The id of one of the customer's lines, such as L1001.";

  record ByPhone(@Doc("The number, written as 555-123-4567.") String phoneNumber) {}

  record ByCustomerId(@Doc(CUSTOMER) String customerId) {}

  record ByName(
      @Doc("Given name and family name.") String fullName,
      @Doc("Date of birth, as YYYY-MM-DD.") String dob) {}

  record ById(@Doc("The id of a customer, line, device, bill or plan.") String id) {}

  record OwnLine(@Doc(CUSTOMER) String customerId, @Doc(LINE) String lineId) {}

  record Suspend(
      @Doc(CUSTOMER) String customerId,
      @Doc(LINE) String lineId,
      @Doc("Why the line is suspended.") String reason) {}

  record Bills(
      @Doc(CUSTOMER) String customerId, @Doc("The most bills to show.") @Default("12") int limit) {}

  record OwnBill(
      @Doc(CUSTOMER) String customerId,
      @Doc("The id of one of the customer's bills.") String billId) {}

  record Refuel(
      @Doc(CUSTOMER) String customerId,
      @Doc(LINE) String lineId,
      @Doc("The gigabytes to add.") Number gbAmount) {}

  record LineChanged(String message, Line line) {}

  /** Upstream quirk: here and in {@link Refueled}, numbers are turned into strings. */
  record Usage(
      String lineId,
      String dataUsedGb,
      String dataLimitGb,
      String dataRefuelingGb,
      LocalDate cycleEndDate) {}

  record Refueled(String message, String newDataRefuelingGb, String charge) {}

  static final List<Tool<?, ?>> ALL =
      List.of(
          Tool.read(
              "get_customer_by_phone",
              "Finds a customer by their own number or that of one of their lines.",
              ByPhone.class,
              (db, args) -> Carrier.customerByPhone(db, args.phoneNumber())),
          Tool.read(
              "get_customer_by_id",
              "Shows a customer, with the ids of their lines and bills.",
              ByCustomerId.class,
              (db, args) -> Carrier.customer(db, args.customerId())),
          Tool.read(
              "get_customer_by_name",
              "Lists the customers who have this name and date of birth.",
              ByName.class,
              CarrierTools::byName),
          Tool.read(
              "get_details_by_id",
              "Shows the customer, line, device, bill or plan that has this id.",
              ById.class,
              CarrierTools::details),
          Tool.write(
                  "suspend_line", "Suspends an active line.", Suspend.class, CarrierTools::suspend)
              .spokenOf(Act.of("suspended", "line, service, number").also("stopped, disabled")),
          Tool.write(
                  "resume_line",
                  "Makes a line active that is suspended or awaits activation.",
                  OwnLine.class,
                  CarrierTools::resume)
              .spokenOf(
                  Act.of("resumed", "line, service, number").also("enabled, removed, unfrozen")),
          Signatures.upstream(
                  Tool.read(
                      "get_bills_for_customer",
                      "Lists a customer's bills, the latest first.",
                      Bills.class,
                      CarrierTools::bills),
                  Map.of())
              .screening(CarrierTools::readLimit),
          Tool.write(
                  "send_payment_request",
                  "Asks the customer to pay a bill. Only one can await payment at a time. It does not check that the bill is unpaid, so check that first.",
                  OwnBill.class,
                  CarrierTools::requestPayment)
              .spokenOf(
                  Act.of("sent", "payment request, request, bill").also("raised, issued, opened")),
          Tool.read(
              "get_data_usage",
              "Shows a line's data used, its limit and the data added in this billing cycle.",
              OwnLine.class,
              CarrierTools::usage),
          Tool.write(
                  "enable_roaming",
                  "Allows a line to roam abroad.",
                  OwnLine.class,
                  (db, args) -> setRoaming(db, args, true))
              .spokenOf(Act.of("enabled", "roaming").also("added, changed")),
          Tool.write(
                  "disable_roaming",
                  "Stops a line from roaming abroad.",
                  OwnLine.class,
                  (db, args) -> setRoaming(db, args, false))
              .spokenOf(Act.of("disabled", "roaming").also("removed, stopped, changed")),
          CommonTools.TRANSFER,
          Tool.write(
                  "refuel_data",
                  "Adds data to a line, and charges it to the customer's next bill at the plan's rate.",
                  Refuel.class,
                  CarrierTools::refuel)
              .spokenOf(Act.of("added", "data, gb").also("charged, credited, resumed"))
              .screening(
                  given -> Signatures.require(given, "gb_amount", JsonNode::isNumber, "a number")));

  private CarrierTools() {}

  private static List<Customer> byName(View db, ByName args) {
    return db.all(Customer.TABLE).stream()
        .filter(
            it ->
                it.fullName().equalsIgnoreCase(args.fullName())
                    && it.dateOfBirth().equals(args.dob()))
        .toList();
  }

  private static Record details(View db, ById args) {
    String id = args.id();
    return switch (id.isEmpty() ? ' ' : id.charAt(0)) {
      case 'L' -> Carrier.line(db, id);
      case 'D' -> Carrier.handset(db, id);
      case 'B' -> Carrier.bill(db, id);
      case 'C' -> Carrier.customer(db, id);
      case 'P' -> Carrier.plan(db, id);
      default -> throw new ToolError("Unknown ID format or type: " + id);
    };
  }

  private static LineChanged suspend(Transaction db, Suspend args) {
    Line line = Carrier.ownLine(db, args.customerId(), args.lineId());
    require(line.status() == Line.Status.ACTIVE, "Line must be active to suspend");
    return new LineChanged(
        "Line suspended successfully. $5/month holding fee will apply.",
        db.put(
            Line.TABLE,
            line.withStatus(Line.Status.SUSPENDED, Carrier.TODAY, line.contractEndDate())));
  }

  private static LineChanged resume(Transaction db, OwnLine args) {
    Line line = Carrier.ownLine(db, args.customerId(), args.lineId());
    require(
        line.status() == Line.Status.SUSPENDED || line.status() == Line.Status.PENDING_ACTIVATION,
        "Line must be suspended to resume");
    return new LineChanged(
        "Line resumed successfully",
        db.put(Line.TABLE, line.withStatus(Line.Status.ACTIVE, null, line.contractEndDate())));
  }

  /** Upstream quirk: the limit ends a Python slice, so null is all, and -k all but the last k. */
  private static void readLimit(ObjectNode given) {
    Signatures.require(given, "limit", JsonNode::isIntegralNumber, "an integer");
    if (given.path("limit").isNull()) {
      given.put("limit", Integer.MAX_VALUE);
    }
  }

  private static List<Bill> bills(View db, Bills args) {
    Customer customer = Carrier.customer(db, args.customerId());
    int limit =
        args.limit() >= 0 ? args.limit() : Math.max(0, customer.billIds().size() + args.limit());
    return Carrier.bills(db, customer)
        .sorted(Comparator.comparing(Bill::issueDate).reversed())
        .limit(limit)
        .toList();
  }

  private static String requestPayment(Transaction db, OwnBill args) {
    Customer customer = Carrier.customer(db, args.customerId());
    require(
        Carrier.firstBill(db, customer, Bill.Status.AWAITING_PAYMENT).isEmpty(),
        "A bill is already awaiting payment for this customer");
    require(
        customer.billIds().contains(args.billId()),
        "Bill " + args.billId() + " not found for customer " + args.customerId());
    db.put(Bill.TABLE, Carrier.bill(db, args.billId()).withStatus(Bill.Status.AWAITING_PAYMENT));
    return "Payment request sent to the customer for bill " + args.billId();
  }

  private static Usage usage(View db, OwnLine args) {
    Line line = Carrier.ownLine(db, args.customerId(), args.lineId());
    return new Usage(
        line.lineId(),
        Python.str(line.dataUsedGb()),
        Python.str(Carrier.plan(db, line.planId()).dataLimitGb()),
        Python.str(line.dataRefuelingGb()),
        Carrier.TODAY.withDayOfMonth(Carrier.TODAY.lengthOfMonth()));
  }

  private static String setRoaming(Transaction db, OwnLine args, boolean on) {
    Line line = Carrier.ownLine(db, args.customerId(), args.lineId());
    String state = on ? "enabled" : "disabled";
    if (line.roamingEnabled() == on) {
      return "Roaming was already " + state;
    }
    db.put(Line.TABLE, line.withRoamingEnabled(on));
    return "Roaming " + state + " successfully";
  }

  /** Upstream quirk: the amount is echoed as sent, so 2 and 2.0 leave different bills. */
  private static Refueled refuel(Transaction db, Refuel args) {
    Line line = Carrier.ownLine(db, args.customerId(), args.lineId());
    double amount = args.gbAmount().doubleValue();
    require(amount > 0, "Refuel amount must be positive");
    double price = Carrier.plan(db, line.planId()).dataRefuelingPricePerGb();
    double charge = amount * price;
    double refueled = line.dataRefuelingGb() + amount;
    db.put(Line.TABLE, line.withDataRefuelingGb(refueled));
    String sent = Python.str(args.gbAmount());
    String description = "Data refueling: " + sent + " GB at $" + Python.str(price) + "/GB";
    db.put(Bill.TABLE, draftBill(db, args.customerId()).charged(description, charge));
    return new Refueled(
        "Successfully added %s GB of data for line %s for $%s"
            .formatted(sent, line.lineId(), Python.twoDecimals(charge)),
        Python.str(refueled),
        Python.str(charge));
  }

  /** Upstream gives a new bill a random id. Ours follows from the customer's bills so far. */
  private static Bill draftBill(Transaction db, String customerId) {
    Customer customer = Carrier.customer(db, customerId);
    return Carrier.firstBill(db, customer, Bill.Status.DRAFT)
        .orElseGet(
            () -> {
              String id = "B" + Digests.sha256(customerId + customer.billIds()).substring(0, 8);
              Bill bill =
                  Bill.forMonth(id, customerId, Carrier.TODAY.plusMonths(1), Bill.Status.DRAFT);
              Carrier.addBill(db, bill);
              return bill;
            });
  }
}
