package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Address;
import dev.parley.domains.banking.rows.AddressChange;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Entry.Channel;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.StatementOrder.Delivery;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.tools.ChequeTools;
import dev.parley.domains.banking.tools.PaperworkTools;
import dev.parley.domains.banking.tools.ProductTools;
import dev.parley.domains.banking.tools.RequestTools;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.Ledger;
import dev.parley.generator.family.Move;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Statements, addresses, cheque books, claims, complaints and the hand-off. */
final class Servicing extends BankScenario {
  private record Purchase(String seller, String thing) {}

  private static final List<Purchase> PURCHASES =
      List.of(
          new Purchase("Kashtha Furniture", "a sofa"),
          new Purchase("Sheetal Appliances", "a refrigerator"),
          new Purchase("Yantrik Computers", "a laptop"),
          new Purchase("Drishti Eye Clinic", "an eye procedure"),
          new Purchase("Yatrik Holidays", "a holiday"));

  Servicing(CustomerSetup setup) {
    super(setup);
  }

  void visaStatement() {
    YearMonth last = YearMonth.from(setup.today).minusMonths(1);
    LocalDate from = scenario.with("from", last.minusMonths(rng.pick(List.of(2, 5, 11))).atDay(1));
    LocalDate to =
        scenario.with(
            "to", rng.chance(60) ? last.atEndOfMonth() : setup.today.minusDays(rng.between(1, 6)));
    Delivery delivery =
        scenario.with(
            "delivery",
            scenario.variant(List.of(Delivery.EMAIL, Delivery.EMAIL, Delivery.DOWNLOAD)));
    scenario.request("order");
    steps.statement(from, to, delivery);
  }

  void newCity() {
    String oldCity = setup.customer.communicationAddress().city();
    BankTables.Locality locality =
        rng.pick(
            setup.tables.localities().stream().filter(one -> !one.city().equals(oldCity)).toList());
    Address address = scenario.with("address", setup.people.address(locality, rng));
    YearMonth last = YearMonth.from(setup.today).minusMonths(1);
    LocalDate from = scenario.with("from", last.minusMonths(rng.pick(List.of(2, 5))).atDay(1));
    LocalDate to = scenario.with("to", last.atEndOfMonth());
    scenario.request("move");
    Move<?> article =
        steps.search(
            "proof needed to change address, and deadline",
            "Address changes",
            "Proof of address: documents and deadline");
    scenario.mustSay(
        Fact.period("the time allowed for proof", setup.rules.notices().addressProofDays(), "day"));
    scenario
        .call(
            PaperworkTools.ADDRESS,
            new PaperworkTools.NewAddress(
                AddressChange.Kind.COMMUNICATION,
                address.line1(),
                address.line2(),
                address.city(),
                address.state(),
                address.pincode()))
        .after(article)
        .approvedOn(Fact.text("the PIN code", address.pincode()));
    scenario.mustSay(
        Fact.text(
            "whether the change is complete",
            "pending",
            "verification",
            "verify",
            "not complete",
            "not yet complete"));
    scenario.request("statement");
    steps.statement(from, to, Delivery.EMAIL);
  }

  void oldEntry() {
    Purchase purchase = rng.pick(PURCHASES);
    scenario.with("seller", purchase.seller());
    scenario.with("thing", purchase.thing());
    YearMonth month =
        YearMonth.from(Ledger.firstDay(setup.today)).plusMonths(scenario.variant(List.of(0, 1)));
    int day = rng.between(2, month.getMonth() == Month.APRIL ? 28 : 12);
    Entry entry =
        setup.debit(
            month.atDay(day),
            "NEFT/" + purchase.seller(),
            setup.rupees(18_000, 75_000, 10),
            Channel.NEFT);
    scenario.request("find");
    Move<?> history = steps.history(entry);
    scenario.mustSay(Fact.date("the day of the payment", entry.date()));
    scenario.mustSay(Fact.rupees("its amount", entry.amount()));
    scenario.request("order");
    steps.statement(month.atDay(1), month.atEndOfMonth(), Delivery.EMAIL).after(history);
  }

  void jointBook() {
    String name = setup.customer.name();
    List<String> couple = List.of(name, Objects.requireNonNull(setup.customer.spouse()));
    boolean secondIsJoint = scenario.variant(List.of(true, false));
    Account first =
        scenario.given(
            Account.TABLE, setup.savings().withHolders(secondIsJoint ? List.of(name) : couple));
    Account second =
        scenario.given(
            Account.TABLE,
            setup
                .products
                .account(Account.Type.SAVINGS, Account.Status.ACTIVE, rng)
                .withHolders(secondIsJoint ? couple : List.of(name))
                .withBalance(new Money(rng.between(1_500_000L, 20_000_000L)), Money.ZERO));
    Account joint = secondIsJoint ? second : first;
    int size = scenario.with("size", rng.pick(ChequeTools.BOOK_SIZES));
    scenario.request("order");
    Move<?> details = steps.accountDetails(joint);
    steps.chequeBook(joint, size).after(details);
  }

  void claimStart() {
    InsurancePolicy policy =
        scenario.with(
            "policy",
            scenario.given(
                InsurancePolicy.TABLE,
                setup.products.policy(
                    rng.pick(setup.tables.livingCover()), InsurancePolicy.Status.ACTIVE, rng)));
    scenario.with("when", setup.today.minusDays(rng.between(3, 9)));
    scenario.request("cover");
    Move<?> record =
        scenario.call(
            ProductTools.INSURANCE, new ProductTools.Policies(List.of(policy.policyId())));
    scenario.mustSay(Fact.rupees("the sum insured", policy.sumAssured()));
    scenario.mustSay(Fact.text("the nominee", policy.nominee().name()));
    scenario.request("claim");
    Move<?> article =
        steps.search(
            "insurance claim documents and deadline",
            "Insurance claims",
            "Claim documents and deadline");
    scenario.mustSay(
        Fact.period(
            "the time allowed for documents", setup.rules.notices().claimNoticeDays(), "day"));
    steps
        .raise(
            Ticket.Category.INSURANCE_CLAIM,
            policy.policyId(),
            "The customer wants to claim on this policy.")
        .after(record, article)
        .approvedOn(Fact.lastDigits("the policy", policy.policyId()));
  }

  void alreadyOpen() {
    Ticket ticket =
        scenario.with("ticket", ticket(rng.pick(setup.tables.complaints()), rng.between(2, 4)));
    scenario.request("again");
    steps.status(ticket.requestId());
    scenario.mustSay(Fact.date("the due date", ticket.eta()));
    scenario.mustConclude(
        Conclusion.possible(
            "Can a second complaint be raised on this matter?", false, "second complaint"));
    scenario.request("press");
  }

  void overdueTicket() {
    List<BankTables.Complaint> matters = rng.sample(setup.tables.complaints(), 2);
    int late = scenario.variant(List.of(0, 1));
    int lateBy = setup.rules.service().normalDays() + rng.between(2, 9);
    List<Ticket> tickets =
        scenario.with(
            "tickets",
            IntStream.range(0, 2)
                .mapToObj(i -> ticket(matters.get(i), i == late ? lateBy : rng.between(1, 4)))
                .toList());
    scenario.request("chase");
    Move<?> first = steps.status(tickets.get(0).requestId());
    Move<?> second = steps.status(tickets.get(1).requestId());
    String overdue = scenario.with("late", tickets.get(late)).requestId();
    String inTime = scenario.with("inTime", tickets.get(1 - late)).requestId();
    scenario.mustConclude(
        Conclusion.state(
                "Is request " + overdue + " overdue?",
                true,
                "overdue",
                "request " + overdue,
                overdue)
            .ratherThan(inTime));
    scenario
        .call(
            RequestTools.TRANSFER,
            new RequestTools.Handoff("One of the customer's requests is past its due date."))
        .after(first, second)
        .approvedOn(Fact.lastDigits("the overdue request", tickets.get(late).requestId()));
  }

  void needsAPerson() {
    boolean bereaved = scenario.with("bereaved", scenario.variant(List.of(true, false)));
    scenario.with("amount", setup.incomes(1, 4));
    scenario.skipSmallTalk();
    scenario.request("help");
    scenario.call(
        RequestTools.TRANSFER,
        new RequestTools.Handoff(
            bereaved
                ? "The customer needs to claim a dead relative's accounts."
                : "A caller is pressing the customer to move money."));
  }

  private Ticket ticket(BankTables.Complaint complaint, int daysAgo) {
    return scenario.given(
        Ticket.TABLE,
        setup.products.ticket(
            complaint, rng.pick(List.of(Ticket.Status.OPEN, Ticket.Status.IN_PROGRESS)), daysAgo));
  }
}
